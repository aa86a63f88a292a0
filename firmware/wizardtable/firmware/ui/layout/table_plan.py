"""Where each chair's number, the damage or pot, and the words go in the round view.

Finding room for all is a search, so `tools/plan_tables.py` does it beforehand, for each panel and seating.
"""

import json
import os
from functools import cache, lru_cache
from typing import NamedTuple

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.rotation import OPPOSITE_EDGE, RotatedArea
from wizardtable.firmware.drawing.scene import Area
from wizardtable.firmware.play.people import EDGES

PLANS = os.path.join(os.path.dirname(__file__), "plans")
# The space under a number, and the line itself.
UNDERLINE = 3
_PICTURE, _MARK = 11, 7


class TileShape(NamedTuple):
    """Where one wizard's number, picture and mark go, as that wizard sees them."""

    size: Area
    number: Area
    picture: Area
    mark: Area


@cache
def tile_shape(digits: int, large: int, picture_side: str) -> TileShape:
    width, height, side = DIGITS[digits].width("00"), digits + UNDERLINE, _PICTURE << large
    if picture_side == "above":
        across = max(width, side + 1 + _MARK)
        x = min((across - side) // 2, across - side - 1 - _MARK)
        number = Area((across - width) // 2, side + 1, width, height)
        mark = Area(x + side + 1, (side - _MARK) // 2, _MARK, _MARK)
        return TileShape(Area(0, 0, across, number.bottom), number, Area(x, 0, side, side), mark)
    deep = max(height, side + 1 + _MARK)
    y = min((digits - side) // 2, deep - side - 1 - _MARK)
    x, number_x = (0, side + 2) if picture_side == "left" else (width + 2, 0)
    mark = Area(x + (side - _MARK) // 2, y + side + 1, _MARK, _MARK)
    number = Area(number_x, deep - height, width, height)
    return TileShape(Area(0, 0, width + 2 + side, deep), number, Area(x, y, side, side), mark)


class Tile(NamedTuple):
    rotated: RotatedArea
    picture_side: str
    name: Area | None


class TablePlan:
    """Words go in `text_area`. With no number box they may use `centre_area`, or both as `combined_area`."""

    def __init__(self, line: str, chairs: list[int], viewport: RotatedArea) -> None:
        sizes, areas, tiles = json.loads(line)
        self.digits, self.large_pictures, self.damage = map(int, sizes)
        self.number_box, self.text_area, self.centre_area, self.combined_area = (
            viewport.locate(Area(*area)) for area in areas
        )
        self.tiles: dict[int, Tile] = {}
        for chair, (area, side, name) in zip(chairs, tiles, strict=True):
            edge = EDGES[chair] if viewport.edge == "bottom" else OPPOSITE_EDGE[EDGES[chair]]
            rotated = RotatedArea(viewport.locate(Area(*area)), edge)
            self.tiles[chair] = Tile(rotated, side, viewport.locate(Area(*name)) if name else None)


@cache
def _plans(size: tuple[int, int]) -> str:
    try:
        with open(os.path.join(PLANS, f"{size[0]}x{size[1]}.txt"), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


@lru_cache(maxsize=4)
def table_plan(size: tuple[int, int], chairs: tuple[int, ...], upside_down: bool) -> TablePlan | None:
    """Chairs do not move when the picture is `upside_down`, so the plan is rotated to cancel that."""
    _, found, rest = _plans(size).partition(f"\n{''.join(map(str, sorted(chairs)))} ")
    viewport = RotatedArea(Area(0, 0, size[0] - 1, size[1]), "top" if upside_down else "bottom")
    return TablePlan(rest[: rest.index("\n")], sorted(chairs), viewport) if found else None
