"""Moves the simulated pins for the pages, slowly enough that no click looks like bounce or a slip."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Hashable

from wizardtable.firmware.device.controls import DIRECTIONS
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.device.slips import CLICK_WINDOW
from wizardtable.firmware.timing import SECOND
from wizardtable.hardware.boards import SEATS
from wizardtable.hardware.protocols import Edge
from wizardtable.hardware.sim import SimulatedBoard

# Milliseconds added to each of the device's limits.
_MARGIN = 5
_SLIPS_WITH = {"ok": DIRECTIONS, **dict.fromkeys(DIRECTIONS, ("ok",))}


class _SeatsWithoutPins:
    """A `PressSource`. On the big screen a card is a seat button, even on a board that has none."""

    wakes_at = settled_until = math.inf

    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._edges: deque[Edge] = deque()
        self._down: dict[str, bool] = {}

    def move(self, button: str, down: bool) -> None:
        self._down[button] = down
        self._edges.append(Edge(button, down, self._daemon.clock()))
        self._daemon.wake()

    def poll(self, now: float) -> list[Edge]:
        return [self._edges.popleft() for _ in range(len(self._edges))]

    def is_down(self, button: str) -> bool:
        return self._down.get(button, False)

    def close(self) -> None:
        self._down.clear()


class VirtualButtons:
    """A pin is down for as long as any page holds its button. Edges keep the order they came in."""

    def __init__(self, board: SimulatedBoard, daemon: Daemon) -> None:
        self.names = {*board.board.buttons, *SEATS}
        self._board = board
        self._seats = _SeatsWithoutPins(daemon)
        daemon.inputs.add(self._seats)
        self._holders: dict[str, set[Hashable]] = {button: set() for button in self.names}
        self._moved_at = dict.fromkeys(self._holders, float("-inf"))
        self._pressed_at = dict(self._moved_at)
        self._lock = asyncio.Lock()

    async def move(self, page: Hashable, button: str, down: bool) -> None:
        async with self._lock:
            holders = self._holders[button]
            was_down = bool(holders)
            if down:
                holders.add(page)
            else:
                holders.discard(page)
            if bool(holders) == was_down:
                return
            while (wait := self._earliest(button, down) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            if button not in self._board.board.buttons:
                self._seats.move(button, down)
            elif down:
                self._board.press(button)
            else:
                self._board.release(button)
            self._moved_at[button] = time.monotonic()
            if down:
                self._pressed_at[button] = self._moved_at[button]

    async def release_all(self, page: Hashable) -> None:
        for button in self._holders:
            await self.move(page, button, down=False)

    async def settle(self) -> None:
        """Waits until the device has had time to see the presses so far."""
        async with self._lock:
            await asyncio.sleep(max(self._pressed_at.values()) + _MARGIN / SECOND - time.monotonic())

    def _earliest(self, button: str, down: bool) -> float:
        contacts = self._board.board.contacts
        debounce_ms = contacts.release_ms if down else contacts.press_ms
        earliest = self._moved_at[button] + (debounce_ms + _MARGIN) / SECOND
        if down and self._board.board.joystick:
            # A direction close to a click would be taken for a slip, which on a keyboard it is not.
            for other in _SLIPS_WITH.get(button, ()):
                earliest = max(earliest, self._pressed_at[other] + (CLICK_WINDOW + _MARGIN) / SECOND)
        return earliest
