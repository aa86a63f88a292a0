"""Powering off."""

from collections.abc import Callable

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import SECOND
from wizardtable.firmware.ui.screen import HOME, BackgroundJob, Reply, Screen
from wizardtable.firmware.ui.views import PageView, SignView, View

DEAF_FOR = 10 * SECOND


class AskToPowerOff(Confirm):
    """`power_off` may be slow, and returns why it failed, if it did."""

    pauses_clock = True

    def __init__(self, ui_clock: UiClock, store: Store, power_off: Callable[[], str]) -> None:
        super().__init__("power", "", lambda: PoweringOff(ui_clock, power_off))
        self._store, self._error, self._saved = store, store.error, store.saved()

    def view(self) -> View:
        # A sync can fail, or come right, while the question stands.
        if self._store.error is not self._error:
            self._saved, self._error = self._store.saved(), self._store.error
        words = "Everything is saved." if self._saved.settings else "Settings are NOT saved."
        self._question = f"Power off?\n{words if self._saved.games else 'The game is NOT saved.'}"
        return super().view()


class PoweringOff(Screen):
    """Deaf at first, so that a stray press cannot replace the words that must stay on the panel."""

    stays_on_exit = pauses_clock = True

    def __init__(self, ui_clock: UiClock, power_off: Callable[[], str]) -> None:
        self._ui_clock, self._power_off = ui_clock, power_off
        self._ignore_until, self._failure = ui_clock.now + DEAF_FOR, ""

    def on_open(self) -> Reply:
        return BackgroundJob(self._power_off, self._show_failure)

    def _show_failure(self, failure: str) -> None:
        if failure:
            self._failure, self._ignore_until, self.stays_on_exit = failure, 0, False

    def press(self, button: str, held: bool = False) -> Reply:
        return None if self._ui_clock.now < self._ignore_until else HOME

    def view(self) -> View:
        if self._failure:
            return PageView("Still on", self._failure, "Ⓑ back")
        return SignView("power", "Unplug when the\ngreen light stops")
