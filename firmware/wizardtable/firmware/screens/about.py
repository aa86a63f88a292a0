"""About: the version, the board, and what the device can find out about itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wizardtable.firmware.screens.dialogs import Pages
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.screen import BackgroundJob, Reply
from wizardtable.firmware.ui.words import in_pages
from wizardtable.hardware.boards import Board


class CheckUp(NamedTuple):
    """What only a running device knows. `press` knows none of it, so that its screens never vary."""

    address: str | None = None
    free_megabytes: int | None = None
    # What `doctor` would fail, in its own words.
    faults: Sequence[str] = ()


class About(Pages):
    """Opens at once, and fills in the check-up when another thread has made it."""

    def __init__(self, board: Board, check_up: Callable[[], CheckUp]) -> None:
        super().__init__(_("About"), [(_("About"), _("One moment"))])
        self._board, self._check_up = board, check_up

    def on_open(self) -> Reply:
        return BackgroundJob(self._find_out, self._show)

    def _find_out(self) -> list[tuple[str, str]]:
        # It takes a Pi Zero a while to import, so the start does not.
        from importlib.metadata import version

        address, free, faults = self._check_up()
        panel = self._board.panel
        facts = [self._board.name, f"{panel.controller} {panel.bus}".upper(), address or _("No network")]
        if free is not None:
            facts.append(_("{size} MB free", size=free))
        pages = [
            (_("Problem {number} of {total}", number=number, total=len(faults)), page)
            for number, fault in enumerate(faults, 1)
            for page in in_pages(fault)
        ]
        return [(f"Wizard Table {version('wizard-table')}", "\n".join(facts)), *pages]

    def _show(self, pages: list[tuple[str, str]]) -> None:
        self._pages = pages
