"""Carries presses that need no debouncing from another thread to the main loop."""

import math
import threading
from collections.abc import Hashable

from wizardtable.hardware.protocols import Edge, Origin, Wake


class PressQueue:
    """A `PressSource` for keys. A button may have several holders, and is released when the last lets go."""

    wakes_at = settled_until = math.inf

    def __init__(self, wake: Wake):
        self._wake = wake
        self._lock = threading.Lock()
        self._held: set[tuple[Hashable, str]] = set()
        self._edges: list[Edge] = []
        self._down: set[str] = set()

    def move(self, holder: Hashable, button: str, down: bool, at: float) -> None:
        """Queues a holder's press or release, unless it repeats their last one. Safe from any thread."""
        with self._lock:
            if down == ((holder, button) in self._held):
                return
            if down:
                self._held.add((holder, button))
            else:
                self._held.remove((holder, button))
            is_still_held = any(held == button for _, held in self._held)
            if down or not is_still_held:
                self._edges.append(Edge(button, down, at, Origin.ELSEWHERE))
        self._wake()

    def release_all(self, holder: Hashable, at: float) -> None:
        with self._lock:
            buttons = sorted(button for who, button in self._held if who == holder)
        for button in buttons:
            self.move(holder, button, False, at)

    def poll(self, now: float) -> list[Edge]:
        if not self._edges:
            return []
        with self._lock:
            edges, self._edges = self._edges, []
            self._down = {button for _, button in self._held}
        return edges

    def is_down(self, button: str) -> bool:
        return button in self._down

    def close(self) -> None:
        """Does nothing: there is nothing to free."""
