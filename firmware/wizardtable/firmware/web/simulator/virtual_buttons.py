"""Works the simulated pins for the pages, slowly enough that the daemon takes no click for a fault."""

import asyncio
import time
from collections.abc import Hashable

from wizardtable.firmware.device.controls import CLICK_WINDOW, OPPOSITE
from wizardtable.firmware.timing import SECOND
from wizardtable.hardware.sim import SimulatedBoard

_MARGIN = 5


class VirtualButtons:
    """A pin is down for as long as any page holds its button. Edges keep the order they came in."""

    def __init__(self, board: SimulatedBoard) -> None:
        self._board = board
        self._holders: dict[str, set[Hashable]] = {button: set() for button in board.board.buttons}
        self._moved_at = dict.fromkeys(self._holders, float("-inf"))
        self._pressed_at = dict(self._moved_at)
        self._turn = asyncio.Lock()

    async def move(self, page: Hashable, button: str, down: bool) -> None:
        async with self._turn:
            holders = self._holders[button]
            was_down = bool(holders)
            (holders.add if down else holders.discard)(page)
            if bool(holders) == was_down:
                return
            while (wait := self._earliest(button, down) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            (self._board.press if down else self._board.release)(button)
            self._moved_at[button] = time.monotonic()
            if down:
                self._pressed_at[button] = self._moved_at[button]

    async def release_all(self, page: Hashable) -> None:
        for button in self._holders:
            await self.move(page, button, down=False)

    async def settle(self) -> None:
        """Waits until the presses so far have counted."""
        async with self._turn:
            await asyncio.sleep(max(self._pressed_at.values()) + _MARGIN / SECOND - time.monotonic())

    def _earliest(self, button: str, down: bool) -> float:
        contacts = self._board.board.contacts
        lasting = contacts.release_ms if down else contacts.press_ms
        earliest = self._moved_at[button] + (lasting + _MARGIN) / SECOND
        if down and self._board.board.joystick:
            # A direction close to a click counts as a tipped joystick, which a keyboard is not.
            rivals = list(OPPOSITE) if button == "ok" else ["ok"] if button in OPPOSITE else []
            for rival in rivals:
                earliest = max(earliest, self._pressed_at[rival] + (CLICK_WINDOW + _MARGIN) / SECOND)
        return earliest
