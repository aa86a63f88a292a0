"""Rate limits."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    per_second: float


class TokenBucket:
    """Allows `rate.at_once` uses in a burst, and then `rate.per_second`. For use on one thread."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._left = float(rate.at_once)
        self._counted_at = clock()

    @property
    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._rate.at_once, self._left + (now - self._counted_at) * self._rate.per_second)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._left -= 1
        return True
