"""What a test of the buttons has found, for Settings and for `doctor --buttons`."""

from collections.abc import Collection
from itertools import combinations

from wizardtable.hardware.protocols import Edge, Origin

# Two pins on one wire close at the same instant. Two fingers seldom come this close, and never every time.
_TOGETHER_SECONDS = 0.005


class ButtonCheck:
    """Follows the edges. Only the board's own count as a test, though a dial or a USB key lights a button."""

    def __init__(self, buttons: Collection[str]) -> None:
        self.buttons = tuple(buttons)
        self.down: set[str] = set()
        # Pressed and released.
        self.tried: set[str] = set()
        # The pairs that have only ever been pressed together, so that their wires may touch.
        self.bridged: list[tuple[str, str]] = []
        self._presses: dict[str, list[float]] = {}

    @property
    def working(self) -> set[str]:
        return self.tried.difference(*self.bridged)

    @property
    def all_work(self) -> bool:
        return self.working >= set(self.buttons)

    def see(self, edge: Edge) -> None:
        is_own = edge.origin is Origin.BOARD
        if edge.down:
            self.down.add(edge.button)
            if is_own:
                self._presses.setdefault(edge.button, []).append(edge.at)
        elif edge.button in self.down:
            self.down.remove(edge.button)
            if is_own:
                self.tried.add(edge.button)
                self.bridged = [pair for pair in combinations(self._presses, 2) if self._are_bridged(*pair)]

    def _are_bridged(self, one: str, other: str) -> bool:
        return self._always_with(one, other) and self._always_with(other, one)

    def _always_with(self, one: str, other: str) -> bool:
        return all(
            any(abs(at - other_at) <= _TOGETHER_SECONDS for other_at in self._presses[other])
            for at in self._presses[one]
        )
