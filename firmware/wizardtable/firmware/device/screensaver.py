"""Protects the OLED from burn-in: dims it, switches it off, and shifts the picture."""

from collections.abc import Iterator

from wizardtable.firmware.play.settings import BRIGHTNESS
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import MINUTE, Timer, next_interval

DIM_AFTER = 2 * MINUTE
DIM_DIVISOR = 3
MIN_CONTRAST = 8
SHIFT_EVERY = 3 * MINUTE


class Screensaver:
    def __init__(self, settings_store: SettingsStore, ui_clock: UiClock) -> None:
        self._settings_store = settings_store
        self._ui_clock = ui_clock
        self._started_at = ui_clock.now

    @property
    def _idle_since(self) -> int:
        return max(self._ui_clock.pressed_at, self._ui_clock.busy_until)

    @property
    def dark_at(self) -> int:
        return self._idle_since + self._settings_store.settings.sleep_minutes * MINUTE

    @property
    def is_dark(self) -> bool:
        return self._ui_clock.now >= self.dark_at

    @property
    def contrast(self) -> int:
        full = BRIGHTNESS[self._settings_store.settings.brightness]
        is_dim = self._ui_clock.now >= self._idle_since + DIM_AFTER
        return max(MIN_CONTRAST, full // DIM_DIVISOR) if is_dim else full

    @property
    def shift(self) -> int:
        """How far right the picture is moved: 0 or 1. Moved down, the big digits would cost more bytes."""
        return (self._ui_clock.now - self._started_at) // SHIFT_EVERY % 2

    def timers(self) -> Iterator[Timer]:
        if not self.is_dark:
            yield Timer(self._idle_since + DIM_AFTER)
            yield Timer(self.dark_at)
            yield Timer(next_interval(self._ui_clock.now, self._started_at, SHIFT_EVERY))
