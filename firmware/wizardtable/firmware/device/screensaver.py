"""Protects the OLED from burn-in: dims it, switches it off, and shifts the picture."""

from wizardtable.firmware.play.settings import BRIGHTNESS
from wizardtable.firmware.play.settings_store import SettingsReader
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import MINUTE, NEVER, next_interval
from wizardtable.firmware.ui.game import GetController

DIM_AFTER = 2 * MINUTE
DIM_DIVISOR = 3
MIN_CONTRAST = 8
SHIFT_EVERY = 3 * MINUTE


class Screensaver:
    def __init__(
        self, get_controller: GetController, settings_store: SettingsReader, ui_clock: UiClock
    ) -> None:
        self._get_controller = get_controller
        self._settings_store = settings_store
        self._ui_clock = ui_clock
        self._started_at = ui_clock.now

    @property
    def _idle_since(self) -> int:
        controller, pressed_at = self._get_controller(), self._ui_clock.pressed_at
        return max(pressed_at, controller.busy_until) if controller else pressed_at

    @property
    def _dark_at(self) -> int:
        return self._idle_since + self._settings_store.settings.sleep_minutes * MINUTE

    @property
    def is_dark(self) -> bool:
        return self._ui_clock.now >= self._dark_at

    @property
    def contrast(self) -> int:
        full = BRIGHTNESS[self._settings_store.settings.brightness]
        is_dim = self._ui_clock.now >= self._idle_since + DIM_AFTER
        return max(MIN_CONTRAST, full // DIM_DIVISOR) if is_dim else full

    @property
    def shift(self) -> int:
        """0 or 1 pixels to the right. Shifted down, the big digits would take more bytes to send."""
        return (self._ui_clock.now - self._started_at) // SHIFT_EVERY % 2

    def wakes_at(self) -> int:
        if self.is_dark:
            return NEVER
        now, dim_at = self._ui_clock.now, self._idle_since + DIM_AFTER
        darker_at = dim_at if now < dim_at else self._dark_at
        return min(darker_at, next_interval(now, self._started_at, SHIFT_EVERY))
