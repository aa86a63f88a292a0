"""The daemon counts time in whole milliseconds of a monotonic clock, so windows compare exactly."""

import math

SECOND = 1000
MINUTE = 60 * SECOND
# How long a notice stays.
SHORT_NOTICE, LONG_NOTICE = 2500, 8 * SECOND
# Seat presses this close together are one event.
SLAP_WINDOW = 700
# Holding a seat this long takes a hit.
HOLD_TO_TAKE = 800
NEVER = 1 << 62
LONG_AGO = -NEVER


def to_milliseconds(seconds: float) -> int:
    """The first millisecond that is not before a deadline of the hardware's, which counts in seconds."""
    return NEVER if seconds == math.inf else math.ceil(seconds * SECOND - 1e-3)


def next_interval(now: int, since: int, every: int) -> int:
    """The first moment after `now` of a rhythm that began at `since`."""
    return now + every - (now - since) % every
