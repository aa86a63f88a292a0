"""Finds room for the round view on each panel, for every seating, and saves the table plans.

python -m tools.plan_tables
"""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import LINE_HEIGHT, Area
from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.ui.layout.table_plan import PLANS, tile_shape

SIZES = ((128, 64), (256, 64), (128, 128))
SEATINGS = [chairs for count in range(2, 8) for chairs in combinations(EDGES, count)]
# In pixels: between two tiles; between two numbers that face the same way; and the target's outline.
GAP, READING_GAP, OUTLINE = 4, 8, 2
# The greatest angle between a chair and its number, and its picture.
NUMBER_DEGREES, PICTURE_DEGREES = 40, 44
SMALL = 10_000
BOX_SIDES = {26: 32, 32: 40}
# Room for the commonest hints, on two lines or one.
TEXT_AREAS = ((44, 19), (72, LINE_HEIGHT))


class Style(NamedTuple):
    digits: int
    damage: int = 32
    large_pictures: int = 0
    # The width in pixels that is reserved for each name.
    name: int = 0
    gap: int = GAP
    # Whether the number box may stand to one side.
    slides: bool = False


def styles(size: tuple[int, int], players: int) -> list[Style]:
    """Best first. Digits are made larger only if the gaps stay and the number box stays in the middle."""
    if size == (128, 64):
        least = 22 if players <= 3 else 16
        larger = [Style(36), Style(32), *(Style(digits, 26) for digits in (32, 28, 26, 22, 18))]
        larger = [style for style in larger if style.digits > least and (style.digits < 26 or players == 2)]
        return [*larger, Style(least, 26), Style(least, 26, slides=True)]
    is_wide = size[0] > size[1]
    least = 26 if is_wide else 32 if players <= 3 else 28
    heights = [digits for digits in (44, 36, 32, 28, 26) if digits >= least]
    roomy = [
        Style(digits, 32, large, name, gap=7, slides=slides)
        for name, slides in ((48, is_wide), (48, players <= 4), (0, is_wide))
        for digits in heights
        for large in (1, 0)[players > 3 :]
    ]
    return [*roomy, Style(least), Style(least, slides=True)]


class Spot(NamedTuple):
    """One place for one chair's tile. The masks have a bit for each pixel."""

    cost: float
    rotated: RotatedArea
    side: str
    name: Area | None
    body: int
    keep_out: int
    outlined: int
    reading: int


def grown(area: Area, across: int, down: int | None = None) -> Area:
    down = across if down is None else down
    return Area(area.x - across, area.y - down, area.width + 2 * across, area.height + 2 * down)


@cache
def mask(viewport: Area, area: Area) -> int:
    left, right = max(0, area.x), min(viewport.width, area.right)
    row = (1 << max(0, right - left)) - 1 << left
    return sum(row << y * viewport.width for y in range(max(0, area.y), min(viewport.height, area.bottom)))


def is_inside(viewport: Area, area: Area) -> bool:
    return min(area) >= 0 and area.right <= viewport.width and area.bottom <= viewport.height


def degrees_off(viewport: Area, chair: int, area: Area) -> float:
    across, up = (area.x + area.right) / viewport.width - 1, 1 - (area.y + area.bottom) / viewport.height
    return abs((math.degrees(math.atan2(across, up)) - (chair - 0.5) * 360 / 7 + 180) % 360 - 180)


def name_area(viewport: Area, rotated: RotatedArea, length: int) -> Area:
    """Just inside the tile's outline, and slid along to stay on the display."""
    area = rotated.locate(Area((rotated.local.width - length) // 2, -GAP - LINE_HEIGHT, length, LINE_HEIGHT))
    x, y = min(area.x, viewport.width - area.width), min(area.y, viewport.height - area.height)
    return area._replace(x=max(0, x), y=max(0, y))


@cache
def spots(viewport: Area, chair: int, style: Style) -> list[Spot]:
    found, seen_by_chair = [], RotatedArea(viewport, EDGES[chair])
    for side in ("left", "right", "above"):
        shape, room = tile_shape(style.digits, style.large_pictures, side), seen_by_chair.local
        for x in range(room.width - shape.size.width + 1):
            area = seen_by_chair.locate(shape.size._replace(x=x, y=room.height - shape.size.height))
            rotated = RotatedArea(area, EDGES[chair])
            number, picture = rotated.locate(shape.number), rotated.locate(shape.picture)
            if not is_inside(viewport, area) or degrees_off(viewport, chair, number) > NUMBER_DEGREES:
                continue
            if degrees_off(viewport, chair, picture) > PICTURE_DEGREES:
                continue
            name = name_area(viewport, rotated, style.name) if style.name else None
            named = mask(viewport, grown(name, 1)) if name else 0
            along = (READING_GAP // 2, 0) if EDGES[chair] in ("top", "bottom") else (0, READING_GAP // 2)
            cost = degrees_off(viewport, chair, number) ** 2 + {"left": 0, "right": 20, "above": 40}[side]
            body, keep_out, outlined = (
                mask(viewport, grown(area, by)) | named for by in (0, style.gap, OUTLINE)
            )
            found.append(
                Spot(
                    cost, rotated, side, name, body, keep_out, outlined, mask(viewport, grown(number, *along))
                )
            )
    return sorted(found, key=lambda spot: spot.cost)


def seat_all(viewport: Area, chairs: Sequence[int], style: Style, taken: int) -> list[Spot] | None:
    """Goes round the table, keeping for each spot the cheapest way to have seated those before it."""
    ways: list[tuple[float, int, list[Spot]]] = [(0, 0, [])]
    for chair in sorted(chairs, key=lambda chair: (chair - 4) % 7):
        longer = []
        for spot in spots(viewport, chair, style):
            if spot.outlined & taken:
                continue
            for cost, keep_out, way in ways:
                if not spot.body & keep_out and not any(
                    other.rotated.edge == spot.rotated.edge and other.reading & spot.reading for other in way
                ):
                    longer.append((cost + spot.cost, keep_out | spot.keep_out, [*way, spot]))
                    break
        ways = sorted(longer, key=lambda way: way[0])
        if not ways:
            return None
    return ways[0][2]


def number_boxes(viewport: Area, side: int, slides: bool) -> Iterator[Area]:
    """Those nearest the middle first. Each touches it, and lies on whole pages of the panel's memory."""
    x, y = (viewport.width - side) // 2, (viewport.height - side) // 16 * 8
    places = [
        (across, down) for across in range(-side // 2, side // 2 + 1, 4) for down in (0, -8, 8, -16, 16)
    ]
    for across, down in sorted(places, key=lambda place: 2 * abs(place[0]) + abs(place[1])):
        if is_inside(viewport, number_box := Area(x + across, y + down, side, side)) and (
            slides or not across
        ):
            yield number_box


def text_areas(viewport: Area, number_box: Area) -> Iterator[Area]:
    """Under the number box if it can be, and otherwise as near it as can be."""
    under = [
        Area(number_box.centre[0] - width // 2, number_box.bottom + 1, width, height)
        for width, height in TEXT_AREAS
    ]
    others = {
        Area(x, y, width, height)
        for width, height in TEXT_AREAS
        for x in (number_box.x - 3 - width, number_box.right + 3, 0, viewport.width - width)
        for y in (
            number_box.bottom - height,
            number_box.bottom + 1,
            number_box.y,
            0,
            viewport.height - height,
        )
    }
    for area in (*under, *sorted(others, key=lambda area: (math.dist(area.centre, number_box.centre), area))):
        if is_inside(viewport, area) and not area.overlaps(grown(number_box, 3, 1)):
            yield area


def spread(viewport: Area, area: Area, taken: int, ways: str) -> Area:
    """Grows an area by a pixel each way in turn, until nothing more is free."""
    steps = {"l": (-1, 0, 1, 0), "r": (0, 0, 1, 0), "u": (0, -1, 0, 1), "d": (0, 0, 0, 1)}
    while True:
        before = area
        for way in ways:
            larger = Area(*(one + step for one, step in zip(area, steps[way], strict=True)))
            if is_inside(viewport, larger) and not mask(viewport, larger) & taken:
                area = larger
        if area == before:
            return area


def widest(viewport: Area, area: Area, taken: int) -> Area:
    return spread(viewport, spread(viewport, area, taken, "lr"), taken, "ud")


def finish(
    viewport: Area, style: Style, number_box: Area, text_area: Area, seated: list[Spot]
) -> list[object]:
    """Shares out what is left: first to the names, then to the other words."""
    outlines = [mask(viewport, grown(spot.rotated.area, OUTLINE)) for spot in seated]
    names, box_mask = [spot.name for spot in seated], mask(viewport, grown(number_box, 3, 1))
    for at, spot in enumerate(seated):
        others = [mask(viewport, grown(name, 2)) for seat, name in enumerate(names) if name and seat != at]
        taken = box_mask | mask(viewport, grown(text_area, 1))
        for one in (*others, *(mask(viewport, grown(other.rotated.area, GAP - 1)) for other in seated)):
            taken |= one
        ways = "lr" if spot.rotated.edge in ("top", "bottom") else "ud"
        start = spot.name or name_area(viewport, spot.rotated, spot.rotated.local.width)
        if spot.name or not mask(viewport, start) & taken:
            # No longer than a long name, so that it stays by its number.
            reach = mask(viewport, viewport) ^ mask(viewport, grown(start, 18))
            names[at] = spread(viewport, start, taken | reach, ways)
    if viewport.width * viewport.height < SMALL and not all(names):
        # A lone name on a crowded panel is clutter.
        names = [None] * len(names)
    taken = 0
    for one in (*outlines, *(mask(viewport, grown(name, 1)) for name in names if name)):
        taken |= one
    text_area = widest(viewport, text_area, taken | box_mask)
    room = widest(viewport, number_box, taken | mask(viewport, grown(text_area, 1)))
    squarer = spread(viewport, number_box, taken, "dulr")
    combined_area = max(
        squarer, widest(viewport, number_box, taken), key=lambda area: area.width * area.height
    )
    tiles = [(spot.rotated.area, spot.side, name) for spot, name in zip(seated, names, strict=True)]
    return [
        (style.digits, style.large_pictures, style.damage),
        (number_box, text_area, room, combined_area),
        tiles,
    ]


def plan(size: tuple[int, int], chairs: Sequence[int]) -> list[object]:
    viewport, order = Area(0, 0, size[0] - 1, size[1]), sorted(chairs, key=lambda chair: (chair - 4) % 7)
    for style in styles(size, len(chairs)):
        for number_box in number_boxes(viewport, BOX_SIDES[style.damage], style.slides):
            box_mask = mask(viewport, grown(number_box, 1))
            if not seat_all(viewport, chairs, style, box_mask):
                continue
            for text_area in text_areas(viewport, number_box):
                if seated := seat_all(viewport, chairs, style, box_mask | mask(viewport, text_area)):
                    return finish(
                        viewport, style, number_box, text_area, [seated[order.index(one)] for one in chairs]
                    )
    raise ValueError(f"chairs {chairs} do not fit on {size}")


def line(size: tuple[int, int], chairs: Sequence[int]) -> str:
    return f"{''.join(map(str, chairs))} {json.dumps(plan(size, chairs), separators=(',', ':'))}\n"


def plan_panel(size: tuple[int, int]) -> str:
    return "".join(["# Made by tools/plan_tables.py\n", *(line(size, chairs) for chairs in SEATINGS)])


if __name__ == "__main__":
    for panel in SIZES:
        Path(PLANS, f"{panel[0]}x{panel[1]}.txt").write_text(plan_panel(panel), encoding="utf-8")
