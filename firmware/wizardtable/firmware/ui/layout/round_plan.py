"""Where each chair's number and the ball stand in the round view.

The numbers stand in rows, and the ball is one more item of a row. Each item goes as near its usual
place as its neighbours allow.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.numbers import number_width
from wizardtable.firmware.drawing.rotation import OPPOSITE_EDGE, RotatedArea
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.ui.layout.viewport import Viewport

# Any closer, and two numbers read as one.
GAP = 6
# Stands for the ball, pot or clock in a row of chairs.
_MIDDLE = 0
# The preferred position of each chair's number across the panel, from 0 to 1.
_ACROSS = {6: 0.0, 5: 0.01, 7: 0.11, 4: 0.5, 1: 0.89, 3: 0.99, 2: 1.0}
# A number that faces the top or the bottom goes at that edge. A sideways one goes at its row's height.
_DOWN = {"top": 0.0, "bottom": 1.0}


def _sizes(viewport: Viewport, players: int) -> tuple[int, int, int]:
    """The height of a player's digits, that of the damage, and the ball's diameter."""
    if viewport.is_tall:
        return 36 if players == 2 else 28, 32, 43
    if viewport.is_wide:
        return (36, 32, 43) if players == 2 else (26, 26, 33)
    return 32 if players == 2 else 26 if players <= 5 else 22, 22, 31


def _rows(viewport: Viewport, chairs: Sequence[int]) -> dict[float, list[int]]:
    """The items of each row, by how far down the panel it is."""

    def taken(*row: int) -> list[int]:
        return [chair for chair in row if chair in chairs]

    if viewport.is_tall:
        return {0: taken(7, 1), 0.5: [*taken(6, 2), _MIDDLE], 1: taken(5, 4, 3)}
    if len(chairs) == 2:
        return {0.5: [*chairs, _MIDDLE]}
    top, bottom = taken(6, 7, 1, 2), taken(5, 4, 3)
    # The ball takes the centre of a row: the bottom one's if chair 4 is empty, or else the top one's.
    top_has_room = viewport.is_wide or len(top) <= max(2, len(bottom))
    (top if 4 in chairs and top_has_room else bottom).append(_MIDDLE)
    return {0: top, 1: bottom}


def _across(item: int, row: Sequence[int]) -> float:
    if item != _MIDDLE:
        return _ACROSS[item]
    if 4 not in row:
        return 0.5
    # Chair 4 has the centre, so the ball takes the emptier side of it.
    leans_right = sum(_ACROSS[chair] - 0.5 for chair in row if chair != _MIDDLE) > 0.1
    return 0.2 if leans_right else 0.8


def _left_edges(centres: Sequence[float], widths: Sequence[int], length: int) -> list[int]:
    """Each item's left edge. Items are pushed apart from left to right, and then back from the right edge."""
    lefts, free_from = [], 0
    for centre, width in zip(centres, widths, strict=True):
        lefts.append(max(int(centre * length) - width // 2, free_from))
        free_from = lefts[-1] + width + GAP
    free_until = length
    for index in reversed(range(len(lefts))):
        lefts[index] = min(lefts[index], free_until - widths[index])
        free_until = lefts[index] - GAP
    return lefts


class RoundPlan:
    """The positions in the round view, fixed for a whole game. `cells` has the area of each seat's number."""

    def __init__(self, viewport: Viewport, chairs: tuple[int, ...]) -> None:
        self.area = viewport.area
        self.has_captions = viewport.is_wide or viewport.is_tall
        self.digits, self.damage, self.ball = _sizes(viewport, len(chairs))
        # Seven players leave no room for a dot after two digits, so such a number gets narrow ones.
        self._number_width = number_width("99" if len(chairs) < 7 else "888", self.digits)
        rows = _rows(viewport, chairs).items()
        areas = {item: area for down, row in rows for item, area in self._row(row, down)}
        # Chairs do not move when the picture is upside down, so the plan is turned to cancel that.
        panel = RotatedArea(self.area, "top" if viewport.upside_down else "bottom")
        self.middle = panel.locate(areas[_MIDDLE])
        self.cells: list[RotatedArea] = []
        for chair in chairs:
            edge = OPPOSITE_EDGE[EDGES[chair]] if viewport.upside_down else EDGES[chair]
            self.cells.append(RotatedArea(panel.locate(areas[chair]), edge))
        self.outlines = tuple(cell.area.grown(4, 4).within(self.area) for cell in self.cells)

    def _row(self, row: Sequence[int], down: float) -> Iterator[tuple[int, Area]]:
        items = sorted(row, key=lambda item: _across(item, row))
        sizes = [self._size(item) for item in items]
        centres = [_across(item, row) for item in items]
        lefts = _left_edges(centres, [width for width, _ in sizes], self.area.width)
        for item, x, (width, height) in zip(items, lefts, sizes, strict=True):
            share = down if item == _MIDDLE else _DOWN.get(EDGES[item], down)
            yield item, Area(x, int(share * (self.area.height - height)), width, height)

    def _size(self, item: int) -> tuple[int, int]:
        if item == _MIDDLE:
            return self.ball, self.ball
        is_sideways = EDGES[item] not in _DOWN
        return (self.digits, self._number_width) if is_sideways else (self._number_width, self.digits)

    def edge(self, seat: int | None) -> str:
        """The edge that this seat's items face. With no seat it is the bottom, where the controls are."""
        return "bottom" if seat is None else self.cells[seat].edge


# A plan is a key in other caches, so equal arguments must give the same object.
round_plan = lru_cache(maxsize=4)(RoundPlan)
