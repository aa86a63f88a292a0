"""Judges one contact by the levels that last, since the direction of an edge cannot be trusted."""

import math
from collections.abc import Callable
from typing import NamedTuple

from wizardtable.hardware.boards import Contacts
from wizardtable.hardware.protocols import ReadClock

# A reading that contradicts the last edge may be a spike itself, so a press needs another this much later.
_RECHECK_SECONDS = 0.001
# The edge of a release can be lost, so a held contact is read: often at first, then whenever the loop turns.
_WATCH_EVERY, _WATCH_FOR = 0.04, 3.0
# Most back ends stamp an edge only as they deliver it, which can be this long after the pin moved.
_SLOWEST_DELIVERY = 0.01
# Endless chatter must not hold time back.
_MAX_BOUNCE = 0.05
_ROUNDING = 1e-6


class _Level(NamedTuple):
    closed: bool
    since: float
    # The first edge of the bouncing that led here. Infinite once the contact is known to be at rest.
    began: float


class Debouncer:
    """`report` and `check` return the time of the change if `is_down` changed, and otherwise None."""

    def __init__(self, times: Contacts, is_closed: Callable[[], bool], clock: ReadClock):
        self._press, self._release = times.press_ms / 1000, times.release_ms / 1000
        self._is_closed, self._clock = is_closed, clock
        self.is_down = is_closed()
        self.due = math.inf
        self._level = _Level(self.is_down, -math.inf, math.inf)
        self._replaced, self._replaced_until = self._level, -math.inf

    @property
    def settled_until(self) -> float:
        return self._level.began

    def report(self, closed: bool, at: float) -> float | None:
        """An edge, with the level that it claims. It may be long past, if the loop was busy."""
        if at <= self._replaced_until:
            # The reading was right, but only because of this edge, which was still on its way.
            self._level = self._replaced
        self._replaced_until = -math.inf
        changed_at = self._settle(at)
        self._move(closed, at, at)
        return changed_at

    def check(self, now: float) -> float | None:
        """Reads the pin, if its level should have lasted by now or its button is held."""
        is_held = self.is_down and self._level.began == math.inf
        if now + _ROUNDING < self.due and not is_held:
            return None
        closed = self._is_closed()
        if closed != self._level.closed:
            # A reading on time has caught a spike. A late one may have met the end of a real press.
            doubt = min(max(0, now - self.due), _SLOWEST_DELIVERY)
            self._replaced, self._replaced_until = self._level, self._clock() + doubt
            self._move(closed, max(self._level.since, now + _RECHECK_SECONDS - self._press), now)
            return None
        changed_at = self._settle(now)
        is_watched = self.is_down and now - self._level.since < _WATCH_FOR
        self.due = now + _WATCH_EVERY if is_watched else math.inf
        return changed_at

    def _move(self, closed: bool, since: float, now: float) -> None:
        self._level = _Level(closed, since, max(min(self._level.began, now), now - _MAX_BOUNCE))
        self.due = self._lasted_at()

    def _lasted_at(self) -> float:
        is_release = self.is_down and not self._level.closed
        return self._level.since + (self._release if is_release else self._press)

    def _settle(self, now: float) -> float | None:
        if now + _ROUNDING < self._lasted_at():
            return None
        closed, since, began = self._level
        self._level = _Level(closed, since, math.inf)
        if closed == self.is_down:
            return None
        self.is_down, self._replaced_until = closed, -math.inf
        return began
