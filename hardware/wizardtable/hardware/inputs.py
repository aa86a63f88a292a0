"""Any number of sources of presses, read as one."""

import math
from collections import deque
from operator import attrgetter

from wizardtable.hardware.protocols import Edge, PressSource, Wake
from wizardtable.hardware.slips import CLICK_WINDOW_SECONDS, SlipFilter


class Inputs:
    """Merges the sources' edges. Every press is passed on, but a release only once no source holds it."""

    def __init__(self, pins: PressSource, wake: Wake):
        self.wakes_at = self.settled_until = math.inf
        self._wake = wake
        self._pins = pins
        self._sources = [pins]
        self._slips: SlipFilter | None = None
        self._leaving: deque[PressSource] = deque()
        self._holders: dict[str, set[PressSource]] = {}

    def drop_slips(self) -> None:
        """Treats the board's directions as a joystick from now on, and drops those pressed by clicking it."""
        self._slips = SlipFilter()

    def add(self, source: PressSource) -> None:
        """Adds a source of presses. Safe from any thread."""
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
        edges.sort(key=attrgetter("at"))
        return self._without_slips(self._slips, edges, now) if self._slips else edges

    def _without_slips(self, slips: SlipFilter, edges: list[Edge], now: float) -> list[Edge]:
        edges = slips.filter(edges, known_until=min(now, self._pins.settled_until))
        self.settled_until = min(self.settled_until, slips.waiting_since)
        # After the click window, a direction waits only for a bouncing pin, which sets its own `wakes_at`.
        if now < (sure_at := slips.waiting_since + CLICK_WINDOW_SECONDS):
            self.wakes_at = min(self.wakes_at, sure_at)
        return edges

    @property
    def holds_a_direction(self) -> bool:
        """Whether a joystick direction is being held back, in case a click follows it."""
        return self._slips is not None and self._slips.waiting_since < math.inf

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
