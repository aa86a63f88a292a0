"""Phones as seat buttons.

The network can make any press look long. So the device's timers stop just short of a hold, until the phone
says that its finger has stayed down by its own clock, or has come up.
"""

import math
import time
from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from wizardtable.firmware.timing import HOLD_TO_TAKE, SECOND
from wizardtable.firmware.web.server.limits import Rate, TokenBucket
from wizardtable.hardware.boards import SEATS
from wizardtable.hardware.protocols import Edge, Wake

# For each seat, from all phones together.
PRESSES = Rate(at_once=10, per_second=5)
LATEST = SECOND
_HOLD = HOLD_TO_TAKE / SECOND
_SHORT_OF_A_HOLD = _HOLD - 0.005
# Time for the main loop to see a hold through, before its button is let go.
_GRACE = 0.3


class _Touch(NamedTuple):
    phone: Hashable
    seat: str
    since: float
    ends_at: float
    is_held: bool = False


class Phones:
    """A source of presses. `on_message` and `release_all` are for the server's thread."""

    def __init__(self, wake: Wake) -> None:
        self._wake = wake
        self._buckets = {seat: TokenBucket(PRESSES) for seat in SEATS}
        self._heard: deque[tuple[Hashable, str, str]] = deque()
        # Any press cancels a hold, so only the latest finger needs to stay down.
        self._touch: _Touch | None = None

    def on_message(self, phone: Hashable, press: str, seat: str, sent_at: float) -> str:
        """`press` is "down", "held" or "up", at a monotonic millisecond. Returns why it was dropped."""
        problem = ""
        now = time.monotonic() * SECOND
        if press != "up" and not now - LATEST <= sent_at <= now + LATEST:
            problem = "That came too late, so it did not count."
        elif press == "down" and not self._buckets[seat].take():
            problem = "That was too quick, so it did not count."
        self._heard.append((phone, "up" if problem else press, seat))
        self._wake()
        return problem

    def release_all(self, phone: Hashable) -> None:
        self._heard.append((phone, "up", ""))
        self._wake()

    def poll(self, now: float) -> list[Edge]:
        edges = []
        while self._heard:
            phone, press, seat = self._heard.popleft()
            touch = self._touch
            if press == "down":
                edges += [*self._lift(now), Edge(seat, True, now)]
                self._touch = _Touch(phone, seat, now, now + _HOLD + LATEST / SECOND)
            elif touch and touch.phone == phone and not touch.is_held:
                if (press, seat) == ("held", touch.seat):
                    self._touch = touch._replace(ends_at=max(now, touch.since + _HOLD) + _GRACE, is_held=True)
                else:
                    edges += self._lift(now)
        return edges + self._lift(now) if now >= self.wakes_at else edges

    def _lift(self, now: float) -> list[Edge]:
        edges = [Edge(self._touch.seat, False, min(now, self.settled_until))] if self._touch else []
        self._touch = None
        return edges

    @property
    def wakes_at(self) -> float:
        return self._touch.ends_at if self._touch else math.inf

    @property
    def settled_until(self) -> float:
        return self._touch.since + _SHORT_OF_A_HOLD if self._touch and not self._touch.is_held else math.inf

    def is_down(self, button: str) -> bool:
        return self._touch is not None and self._touch.seat == button

    def close(self) -> None:
        self._touch = None
