"""The screen that is shown while an older release's stored games are upgraded."""

from collections.abc import Iterator, Sequence

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import SECOND, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.screen import Reply, Screen
from wizardtable.firmware.ui.views import SignView, View

_STEPS = {"Reading": N_("Reading {percent}%"), "Writing": N_("Writing {percent}%")}


class Upgrading(Screen):
    """Shows how far the upgrade has got. Presses do nothing, so that none can land in the game."""

    def __init__(self, ui_clock: UiClock) -> None:
        self._ui_clock = ui_clock
        self._progress = _("One moment")

    def follow(self, files: Sequence[str], step: str) -> Iterator[str]:
        """Yields the files, and notes the progress. It runs on the upgrade's thread."""
        for done, file in enumerate(files):
            self._progress = _(_STEPS[step], percent=100 * done // len(files))
            yield file

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return None

    def choices(self) -> list[Choice]:
        # The progress stands where the hints would.
        return [hint("", self._progress)]

    def timers(self) -> list[Timer]:
        return [Timer(self._ui_clock.now + SECOND)]

    def view(self) -> View:
        return SignView("settings", _("Updating\nyour games"))
