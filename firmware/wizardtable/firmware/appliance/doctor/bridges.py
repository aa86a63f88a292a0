"""Finds buttons whose wires touch, from the times at which they are pressed."""

from itertools import combinations

# Two pins on one wire close at the same instant. Two fingers seldom come this close, and never every time.
_TOGETHER_SECONDS = 0.005


class BridgeFinder:
    def __init__(self) -> None:
        self._presses: dict[str, list[float]] = {}

    def see_press(self, button: str, at: float) -> None:
        self._presses.setdefault(button, []).append(at)

    def pairs(self) -> list[tuple[str, str]]:
        """The pairs of buttons that have only ever been pressed together."""
        return [
            (one, other)
            for one, other in combinations(self._presses, 2)
            if self._always_with(one, other) and self._always_with(other, one)
        ]

    def _always_with(self, one: str, other: str) -> bool:
        return all(
            any(abs(at - other_at) <= _TOGETHER_SECONDS for other_at in self._presses[other])
            for at in self._presses[one]
        )
