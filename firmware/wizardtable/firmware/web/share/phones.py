"""Phones as seat buttons.

A slow network can make a tap look like a hold. So the phone times the hold itself, and sends "held" or "up".
Until one of those arrives, `settled_until` keeps the device's timers just short of a hold.
"""

import math
from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from wizardtable.firmware.device.taps import TOO_QUICK
from wizardtable.firmware.timing import HOLD_TO_TAKE, SECOND
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.hardware.boards import SEATS
from wizardtable.hardware.protocols import Edge, ReadClock, Wake

# The limit for each seat, from all phones together.
PRESSES = Rate(at_once=10, per_second=5)
# A message that took longer than this to arrive is dropped.
MAX_DELAY = SECOND
TOO_LATE = N_("That came too late, so it did not count.")
NOT_ALLOWED = N_("The device does not allow phones to do that.")
_HOLD_SECONDS = HOLD_TO_TAKE / SECOND
_JUST_SHORT_OF_HOLD_SECONDS = _HOLD_SECONDS - 0.005
# After "held", the button stays down this much longer, so that the main loop sees the hold complete.
_GRACE_SECONDS = 0.3


def is_late(sent_at: float, clock: ReadClock) -> bool:
    """Whether a message is too old to count. `sent_at` is in milliseconds of the device's clock."""
    now = clock() * SECOND
    return not now - MAX_DELAY <= sent_at <= now + MAX_DELAY


class _Touch(NamedTuple):
    """A finger that is down on a phone. `is_held` is true once the phone has reported a full hold."""

    phone: Hashable
    seat: str
    since: float
    ends_at: float
    is_held: bool = False


class Phones:
    """The `PressSource` for phones. The server's thread calls `on_message` and `release_all`."""

    def __init__(self, wake: Wake, clock: ReadClock) -> None:
        self._wake = wake
        self._clock = clock
        self._buckets = {seat: TokenBucket(PRESSES, clock) for seat in SEATS}
        self._messages: deque[tuple[Hashable, str, str]] = deque()
        # Any press cancels a hold, so only the latest finger is tracked.
        self._touch: _Touch | None = None

    def on_message(self, phone: Hashable, press: str, seat: str, sent_at: float) -> str:
        """Queues a phone's "down", "held" or "up". Returns why it was dropped, or ""."""
        problem = ""
        if press != "up" and is_late(sent_at, self._clock):
            problem = _(TOO_LATE)
        elif press == "down" and not self._buckets[seat].take():
            problem = _(TOO_QUICK)
        self._messages.append((phone, "up" if problem else press, seat))
        self._wake()
        return problem

    def release_all(self, phone: Hashable) -> None:
        self._messages.append((phone, "up", ""))
        self._wake()

    def poll(self, now: float) -> list[Edge]:
        edges = []
        while self._messages:
            phone, press, seat = self._messages.popleft()
            touch = self._touch
            if press == "down":
                edges += [*self._release(now), Edge(seat, True, now)]
                self._touch = _Touch(phone, seat, now, ends_at=now + _HOLD_SECONDS + MAX_DELAY / SECOND)
            elif touch and touch.phone == phone and not touch.is_held:
                if press == "held" and seat == touch.seat:
                    completes_at = max(now, touch.since + _HOLD_SECONDS)
                    self._touch = touch._replace(ends_at=completes_at + _GRACE_SECONDS, is_held=True)
                else:
                    edges += self._release(now)
        if now >= self.wakes_at:
            edges += self._release(now)
        return edges

    def _release(self, now: float) -> list[Edge]:
        if self._touch is None:
            return []
        edge = Edge(self._touch.seat, False, min(now, self.settled_until))
        self._touch = None
        return [edge]

    @property
    def wakes_at(self) -> float:
        return self._touch.ends_at if self._touch else math.inf

    @property
    def settled_until(self) -> float:
        if self._touch is None or self._touch.is_held:
            return math.inf
        return self._touch.since + _JUST_SHORT_OF_HOLD_SECONDS

    def is_down(self, button: str) -> bool:
        return self._touch is not None and self._touch.seat == button

    def close(self) -> None:
        self._touch = None
