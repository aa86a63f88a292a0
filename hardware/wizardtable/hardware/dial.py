"""A rotary encoder, as a source of presses: a click clockwise is up, and one the other way down."""

import math
from typing import Any

from wizardtable.hardware.inputpins import Input, InputPins
from wizardtable.hardware.protocols import Edge, Origin, ReadClock, Wake

# Whether each pin is closed, in the order that a clockwise turn goes through.
CYCLE = ((False, False), (True, False), (True, True), (False, True))
_POLL_SECONDS = 0.001
# Once the dial has been still this long its pins are read, in case their last edge was lost or misreported.
_STILL_SECONDS = 0.05
# The same wait for a dial with one step a click. It is shorter, since it delays each click.
_BOUNCE_SECONDS = 0.01
_FLOAT_ERROR = 1e-6


class Dial:
    """A `PressSource` that counts a dial's steps into clicks. A bouncing pin's steps cancel out.

    On a dial with one step a click, a step counts once the next follows it, or once the dial is still.
    """

    settled_until = math.inf

    def __init__(self, pins: tuple[int, int], steps: int, factory: Any, wake: Wake, clock: ReadClock):
        self.wakes_at = math.inf
        self._steps = steps
        self._still_seconds = _STILL_SECONDS if steps > 1 else _BOUNCE_SECONDS
        self._pins = InputPins([Input(pin, "dial") for pin in pins], factory, wake, clock, _POLL_SECONDS)
        self._closed = {pin: self._pins.is_closed(pin) for pin in pins}
        # Steps past the last click. A dial rests with both pins open, or on some models both closed.
        self._steps_past_click = (self._position() + 1) % steps - 1 if steps > 1 else 0

    def poll(self, now: float) -> list[Edge]:
        edges: list[Edge] = []
        for at, pin, closed in self._pins.poll():
            edges += self._step(pin, closed, at)
            self.wakes_at = at + self._still_seconds
        if now + _FLOAT_ERROR >= self.wakes_at:
            self.wakes_at = math.inf
            for pin in self._closed:
                edges += self._step(pin, self._pins.is_closed(pin), now)
            edges += self._click(now, beyond=self._steps // 2)
        return edges

    def is_down(self, button: str) -> bool:
        return False

    def close(self) -> None:
        self._pins.close()

    def _position(self) -> int:
        return CYCLE.index(tuple(self._closed.values()))

    def _step(self, pin: int, closed: bool, at: float) -> list[Edge]:
        before = self._position()
        self._closed[pin] = closed
        # 1 for a step clockwise, -1 for one back, and 0 for none.
        step = (self._position() - before + 1) % len(CYCLE) - 1
        self._steps_past_click += step
        # A click counts just past halfway, since a dial may come to rest a step either side of its detent.
        return self._click(at, beyond=max(1, self._steps // 2))

    def _click(self, at: float, beyond: int) -> list[Edge]:
        if abs(self._steps_past_click) <= beyond:
            return []
        button = "up" if self._steps_past_click > 0 else "down"
        self._steps_past_click -= self._steps if self._steps_past_click > 0 else -self._steps
        return [Edge(button, down, at, Origin.DIAL) for down in (True, False)]
