"""The buttons on a board's pins, as a source of presses."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from wizardtable.hardware.boards import Board
from wizardtable.hardware.debouncer import Debouncer
from wizardtable.hardware.inputpins import Input, InputPins, RawEdge
from wizardtable.hardware.protocols import Edge, ReadClock, Wake

_POLL_SECONDS = 0.005


class Buttons:
    """A `PressSource` that debounces the buttons. One with several pins is down while any of them is."""

    def __init__(self, board: Board, factory: Any, wake: Wake, clock: ReadClock):
        self.wakes_at = self.settled_until = math.inf
        # For `doctor`, which measures the bounce.
        self.on_raw_edge: Callable[[str, RawEdge], None] | None = None
        self._buttons = {pin: button for button, pins in board.buttons.items() for pin in pins}
        inputs = [Input(pin, use, use in board.contacts.active_high) for pin, use in self._buttons.items()]
        self._pins = InputPins(inputs, factory, wake, clock, _POLL_SECONDS)
        self._debouncers = {
            pin: Debouncer(board.contacts, partial(self._pins.is_closed, pin), clock) for pin in self._buttons
        }
        # Only the pins that are down or bouncing, so that an idle poll has nothing to do.
        self._busy = {pin: debouncer for pin, debouncer in self._debouncers.items() if debouncer.is_down}

    def poll(self, now: float) -> list[Edge]:
        edges: list[Edge] = []
        for raw in self._pins.poll():
            debouncer = self._debouncers[raw.pin]
            self._busy[raw.pin] = debouncer
            edges += self._edge_of(raw.pin, debouncer.report(raw.closed, raw.at))
            if self.on_raw_edge is not None:
                self.on_raw_edge(self._buttons[raw.pin], raw)
        self.wakes_at = self.settled_until = math.inf
        for pin, debouncer in list(self._busy.items()):
            edges += self._edge_of(pin, debouncer.check(now))
            self.wakes_at = min(self.wakes_at, debouncer.due)
            self.settled_until = min(self.settled_until, debouncer.settled_until)
            if debouncer.due == math.inf and not debouncer.is_down:
                del self._busy[pin]
        return edges

    def is_down(self, button: str) -> bool:
        return bool(self._pins_down(button))

    def close(self) -> None:
        self._pins.close()
        self._pins.poll()
        self._busy.clear()

    def _pins_down(self, button: str) -> set[int]:
        return {
            pin for pin, debouncer in self._busy.items() if debouncer.is_down and self._buttons[pin] == button
        }

    def _edge_of(self, pin: int, changed_at: float | None) -> list[Edge]:
        button = self._buttons[pin]
        # Nothing changes for a button while another of its pins is down.
        if changed_at is None or self._pins_down(button) - {pin}:
            return []
        return [Edge(button, self._debouncers[pin].is_down, changed_at)]
