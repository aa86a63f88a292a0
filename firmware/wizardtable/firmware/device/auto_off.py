"""Powers a forgotten device off, before its power bank dies in the middle of a write."""

import logging
from collections.abc import Callable, Iterator

from wizardtable.firmware.device.screensaver import Screensaver
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.timing import LONG_AGO, MINUTE, Timer
from wizardtable.hardware.errors import HardwareError
from wizardtable.hardware.power import is_anybody_logged_in

log = logging.getLogger(__name__)


class AutoOff:
    """Powers off once the panel has been dark for `minutes`, or never if that is 0."""

    def __init__(
        self,
        minutes: int,
        screensaver: Screensaver,
        ui_clock: UiClock,
        store: Store,
        power_off: Callable[[], object],
    ) -> None:
        self._minutes, self._screensaver, self._ui_clock = minutes, screensaver, ui_clock
        self._store, self._power_off = store, power_off
        self._tried_at = LONG_AGO

    def timers(self) -> Iterator[Timer]:
        if self._minutes:
            due = self._screensaver.dark_at + self._minutes * MINUTE
            yield Timer(max(due, self._tried_at + MINUTE), self._try)

    def _try(self) -> None:
        self._tried_at = self._ui_clock.now
        # A game that the card has refused is only in memory.
        if is_anybody_logged_in() or not self._store.are_games_saved():
            return
        try:
            self._power_off()
        except HardwareError as error:
            log.warning("The config's power_off_minutes has no effect. %s", error)
            self._minutes = 0
