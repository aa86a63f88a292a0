"""Spares the OLED: dims it, darkens it, and shifts the picture."""

from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.play.settings import BRIGHTNESS
from wizardtable.firmware.timing import MINUTE, NEVER, next_interval

DIM_AFTER = 2 * MINUTE
DIMMEST = 8
SHIFT_EVERY = 3 * MINUTE


class Screensaver:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._settings_store, self._ui_clock = (
            dispatcher,
            dispatcher.settings_store,
            dispatcher.ui_clock,
        )
        self._started_at = dispatcher.ui_clock.now

    @property
    def _idle_since(self) -> int:
        controller = self._dispatcher.controller
        return (
            max(self._ui_clock.pressed_at, controller.busy_until) if controller else self._ui_clock.pressed_at
        )

    @property
    def _dark_at(self) -> int:
        return self._idle_since + self._settings_store.settings.sleep_minutes * MINUTE

    @property
    def is_dark(self) -> bool:
        return self._ui_clock.now >= self._dark_at

    @property
    def contrast(self) -> int:
        full = BRIGHTNESS[self._settings_store.settings.brightness]
        return full if self._ui_clock.now < self._idle_since + DIM_AFTER else max(DIMMEST, full // 3)

    @property
    def shift(self) -> int:
        """Sideways only: a row further down, the big digits would span one more page of the panel."""
        return (self._ui_clock.now - self._started_at) // SHIFT_EVERY % 2

    def wakes_at(self) -> int:
        now, dim_at = self._ui_clock.now, self._idle_since + DIM_AFTER
        if self.is_dark:
            return NEVER
        return min(
            dim_at if now < dim_at else self._dark_at, next_interval(now, self._started_at, SHIFT_EVERY)
        )
