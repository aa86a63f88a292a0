"""Drops slips: directions that are pressed by accident when a joystick is clicked."""

import math

from wizardtable.hardware.boards import DIRECTIONS
from wizardtable.hardware.protocols import Edge, Origin

# A direction within 80 ms of a click, before or after, is a slip. The extra 0.5 ms absorbs rounding errors.
CLICK_WINDOW_SECONDS = 0.0805


class SlipFilter:
    """Holds each direction of the stick back until no click can follow, and drops it if one does."""

    def __init__(self) -> None:
        self._clicked_at = -math.inf
        # A direction that went down, and the edges that came after it.
        self._waiting: list[Edge] = []

    @property
    def waiting_since(self) -> float:
        return self._waiting[0].at if self._waiting else math.inf

    def filter(self, edges: list[Edge], known_until: float) -> list[Edge]:
        """Takes new edges, and returns those ready to pass on. All clicks before `known_until` have come."""
        sure = []
        for edge in edges:
            if edge.down and edge.origin is Origin.BOARD and edge.button == "ok":
                self._clicked_at = edge.at
                self._waiting = [early for early in self._waiting if not self._is_slip(early)]
            if not self._is_slip(edge):
                self._waiting.append(edge)
            # Any other press is passed on at once, so the directions before it go too, to keep the order.
            if edge.down and not _is_tilt(edge):
                sure += self._waiting
                self._waiting = []
        while self._waiting:
            if _is_tilt(self._waiting[0]) and known_until < self.waiting_since + CLICK_WINDOW_SECONDS:
                break
            sure.append(self._waiting.pop(0))
        return sure

    def _is_slip(self, edge: Edge) -> bool:
        return _is_tilt(edge) and abs(edge.at - self._clicked_at) < CLICK_WINDOW_SECONDS


def _is_tilt(edge: Edge) -> bool:
    return edge.down and edge.origin is Origin.BOARD and edge.button in DIRECTIONS
