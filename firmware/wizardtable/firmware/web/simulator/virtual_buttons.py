"""Moves the simulated pins for the pages, slowly enough that no click looks like bounce or a slip."""

import asyncio
import time
from collections.abc import Hashable

from wizardtable.firmware.timing import SECOND
from wizardtable.hardware.boards import DIRECTIONS
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.slips import CLICK_WINDOW_SECONDS

# Milliseconds added to the device's debounce and slip times, to be safely past them.
_MARGIN = 5
_SLIPS_WITH = {"ok": DIRECTIONS, **dict.fromkeys(DIRECTIONS, ("ok",))}


class VirtualButtons:
    """The buttons that all pages share. Each is down while any page holds it, and edges keep their order."""

    def __init__(self, board: SimulatedBoard) -> None:
        self.names = set(board.board.buttons)
        self._board = board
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
            if down:
                self._board.press(button)
            else:
                self._board.release(button)
            self._moved_at[button] = time.monotonic()
            if down:
                self._pressed_at[button] = self._moved_at[button]

    async def release_all(self, page: Hashable) -> None:
        for button in self._holders:
            await self.move(page, button, down=False)

    def _earliest(self, button: str, down: bool) -> float:
        contacts = self._board.board.contacts
        debounce_ms = contacts.release_ms if down else contacts.press_ms
        earliest = self._moved_at[button] + (debounce_ms + _MARGIN) / SECOND
        if down and self._board.board.joystick:
            # The device would drop a direction that comes close to a click, as a slip of the joystick.
            for other in _SLIPS_WITH.get(button, ()):
                earliest = max(earliest, self._pressed_at[other] + CLICK_WINDOW_SECONDS + _MARGIN / SECOND)
        return earliest
