"""Any number of sources of presses, read as one."""

import math
from collections import deque
from operator import attrgetter

from wizardtable.hardware.protocols import Edge, PressSource, Wake


class Inputs:
    """Every source's press is passed on. A release is passed on only when no source holds the button."""

    def __init__(self, first: PressSource, wake: Wake):
        self.wakes_at = self.settled_until = math.inf
        self._wake = wake
        self._sources = [first]
        self._leaving: deque[PressSource] = deque()
        self._holders: dict[str, set[PressSource]] = {}

    def add(self, source: PressSource) -> None:
        """Safe from any thread."""
        self._sources.append(source)
        self._wake()

    def remove(self, source: PressSource) -> None:
        """Closes the source, and releases what it held. Safe from any thread."""
        self._leaving.append(source)
        self._wake()

    def poll(self, now: float) -> list[Edge]:
        edges: list[Edge] = []
        self.wakes_at = self.settled_until = math.inf
        for source in self._sources:
            edges += [edge for edge in source.poll(now) if self._counts(source, edge)]
            self.wakes_at = min(self.wakes_at, source.wakes_at)
            self.settled_until = min(self.settled_until, source.settled_until)
        while self._leaving:
            edges += self._drop(self._leaving.popleft(), now)
        return sorted(edges, key=attrgetter("at"))

    def is_down(self, button: str) -> bool:
        return any(source.is_down(button) for source in self._sources)

    def close(self) -> None:
        while self._sources:
            self._sources.pop().close()

    def _counts(self, source: PressSource, edge: Edge) -> bool:
        holders = self._holders.setdefault(edge.button, set())
        if edge.down:
            holders.add(source)
        else:
            holders.discard(source)
        return edge.down or not holders

    def _drop(self, source: PressSource, now: float) -> list[Edge]:
        if source in self._sources:
            self._sources.remove(source)
            source.close()
        held = [Edge(button, False, now) for button, holders in self._holders.items() if source in holders]
        return [edge for edge in held if self._counts(source, edge)]
