"""The screens that power the Pi off."""

from collections.abc import Callable

from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import SECOND
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import HOME, BackgroundJob, Reply, Screen
from wizardtable.firmware.ui.views import PageView, SignView, View
from wizardtable.hardware.errors import HardwareError, NotTheServiceError

IGNORE_PRESSES_FOR = 10 * SECOND
_SYNC_SECONDS = 5


class AskToPowerOff(Confirm):
    """Asks before powering off, and says whether everything is saved."""

    pauses_clock = is_private = True

    def __init__(self, ui_clock: UiClock, store: Store, power_off: Callable[[], object]) -> None:
        super().__init__("power", "", lambda: PoweringOff(ui_clock, store, power_off))
        self._store, self._error, self._are_games_saved = store, store.error, store.are_games_saved()

    def view(self) -> View:
        # Saving can fail, or recover, while the question is on screen.
        if self._store.error is not self._error:
            self._are_games_saved, self._error = self._store.are_games_saved(), self._store.error
        if not self._are_games_saved:
            self._question = _("Power off?\nThe game is NOT saved.")
        elif not self._store.settings.is_saved:
            self._question = _("Power off?\nSettings are NOT saved.")
        else:
            self._question = _("Power off?\nEverything is saved.")
        return super().view()


class PoweringOff(Screen):
    """Powers off. It ignores presses at first, so that none can replace the words that stay on the panel."""

    stays_on_exit = pauses_clock = is_private = True

    def __init__(self, ui_clock: UiClock, store: Store, power_off: Callable[[], object]) -> None:
        self._ui_clock, self._store, self._power_off = ui_clock, store, power_off
        self._ignore_until, self._failure = ui_clock.now + IGNORE_PRESSES_FOR, ""

    def on_open(self) -> Reply:
        return BackgroundJob(self._sync_and_power_off, self._show_failure, is_urgent=True)

    def _sync_and_power_off(self) -> str:
        """Waits for the files to be synced, and powers off. Returns why that failed, or ""."""
        self._store.syncer.wait(_SYNC_SECONDS)
        try:
            self._power_off()
        except NotTheServiceError:
            return _("Only the installed service can power off. Run: sudo poweroff")
        except HardwareError as error:
            return _("Cannot power off: {reason}", reason=error)
        return ""

    def _show_failure(self, failure: str) -> None:
        if failure:
            self._failure = failure
            self._ignore_until = 0
            self.stays_on_exit = False

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return None if self._ui_clock.now < self._ignore_until else HOME

    def choices(self) -> list[Choice]:
        return super().choices() if self._failure else []

    def shortcuts(self) -> list[Choice]:
        """A simulator does not power off, so its page needs a way back."""
        return [] if self._failure else super().choices()

    def view(self) -> View:
        if self._failure:
            return PageView(_("Still on"), self._failure)
        return SignView("power", _("Unplug when the\ngreen light stops"))
