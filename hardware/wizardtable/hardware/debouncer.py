"""Debounces one pin. A level counts once it has lasted, since an edge may be lost or report the wrong level.

All times are monotonic seconds.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from wizardtable.hardware.boards import Contacts
from wizardtable.hardware.protocols import ReadClock

# A reading that contradicts the last edge may be noise itself, so the pin is read again this much later.
_RECHECK_SECONDS = 0.001
# A release's edge can be lost, so a held pin is read this often, for this long, and then only at each poll.
_WATCH_EVERY, _WATCH_FOR = 0.04, 3.0
# Most back ends stamp an edge only as they deliver it, which can be this long after the pin moved.
_SLOWEST_DELIVERY = 0.01
# A pin that never stops bouncing delays the main loop's timers by this much at most.
_MAX_BOUNCE = 0.05
_FLOAT_ERROR = 1e-6


class _Level(NamedTuple):
    closed: bool
    since: float
    # When the bouncing that led to this level began. Infinite once the pin has settled.
    bouncing_since: float


class Debouncer:
    """One pin's debounced state. `report` and `check` return the time of a change in `is_down`, or None."""

    def __init__(self, times: Contacts, is_closed: Callable[[], bool], clock: ReadClock):
        self._press, self._release = times.press_ms / 1000, times.release_ms / 1000
        self._is_closed, self._clock = is_closed, clock
        self.is_down = is_closed()
        # When to call `check`.
        self.due = math.inf
        self._level = _Level(self.is_down, -math.inf, math.inf)
        # After a reading contradicts the last edge: that edge's level, and the deadline for a further edge.
        self._last_reported, self._edge_expected_until = self._level, -math.inf

    @property
    def settled_until(self) -> float:
        return self._level.bouncing_since

    def report(self, closed: bool, at: float) -> float | None:
        """Records an edge and the level that it reported. The edge may be old, if the main loop was busy."""
        if at <= self._edge_expected_until:
            # This edge explains the reading that contradicted the last one. So that earlier edge was right.
            self._level = self._last_reported
        self._edge_expected_until = -math.inf
        changed_at = self._settle(at)
        self._set_level(closed, at, at)
        return changed_at

    def check(self, now: float) -> float | None:
        """Reads the pin, if its level is due to settle or its button is held."""
        is_held = self.is_down and self._level.bouncing_since == math.inf
        if now + _FLOAT_ERROR < self.due and not is_held:
            return None
        closed = self._is_closed()
        if closed != self._level.closed:
            # If this reading is on time, the last edge was noise. If it is late, that edge may have been a
            # real press that has just ended, and the edge of its release may still be on its way.
            lateness = min(max(0, now - self.due), _SLOWEST_DELIVERY)
            self._last_reported, self._edge_expected_until = self._level, self._clock() + lateness
            # Dated so that it settles after one more reading.
            since = max(self._level.since, now + _RECHECK_SECONDS - self._press)
            self._set_level(closed, since, now)
            return None
        changed_at = self._settle(now)
        is_watched = self.is_down and now - self._level.since < _WATCH_FOR
        self.due = now + _WATCH_EVERY if is_watched else math.inf
        return changed_at

    def _set_level(self, closed: bool, since: float, now: float) -> None:
        bouncing_since = min(self._level.bouncing_since, now)
        bouncing_since = max(bouncing_since, now - _MAX_BOUNCE)
        self._level = _Level(closed, since, bouncing_since)
        self.due = self._settles_at()

    def _settles_at(self) -> float:
        is_release = self.is_down and not self._level.closed
        return self._level.since + (self._release if is_release else self._press)

    def _settle(self, now: float) -> float | None:
        if now + _FLOAT_ERROR < self._settles_at():
            return None
        closed, since, bouncing_since = self._level
        self._level = _Level(closed, since, math.inf)
        if closed == self.is_down:
            return None
        self.is_down, self._edge_expected_until = closed, -math.inf
        return bouncing_since
