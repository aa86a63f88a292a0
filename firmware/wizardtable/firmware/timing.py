"""The daemon counts time in whole milliseconds of a monotonic clock, so that times compare exactly."""

import math
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

SECOND = 1000
MINUTE = 60 * SECOND
# How long a notice stays on screen.
SHORT_NOTICE, LONG_NOTICE = 2500, 8 * SECOND
# Slaps this close together are one event.
SLAP_WINDOW = SECOND
# Holding a seat button this long takes a hit.
HOLD_TO_TAKE = 800
# How long a big moment lasts. Its animation has this many frames of this length, and then rests.
MOMENT, ANIMATION_FRAMES, FRAME_LENGTH = 2 * SECOND, 4, 120
NEVER = 1 << 62
LONG_AGO = -NEVER
# Keeps a float such as 2.0000000001 from being rounded up to 3.
_FLOAT_ERROR = 1e-3


class Timer(NamedTuple):
    """Something to do once the time `at` has come. With no `action`, the screen is only drawn again.

    Nothing starts or cancels a timer. An object's `timers` method yields those that follow from its state,
    and the main loop asks again after every event. So an action must change that state, or it fires again.
    """

    at: int
    action: Callable[[], Any] | None = None


def fire_due(timers: Iterable[Timer], now: int) -> bool:
    """Calls the action of each timer that is due, and returns whether there was any."""
    has_fired = False
    for at, action in timers:
        if action and at <= now:
            action()
            has_fired = True
    return has_fired


def to_milliseconds(seconds: float) -> int:
    """Converts a deadline from the hardware package's seconds to milliseconds, rounding up."""
    return NEVER if seconds == math.inf else math.ceil(seconds * SECOND - _FLOAT_ERROR)


def next_interval(now: int, since: int, every: int) -> int:
    """The first time after `now` that is a whole number of intervals from `since`."""
    return now + every - (now - since) % every
