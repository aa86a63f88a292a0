"""The upright view, read from one side: wizards stand down both sides, clockwise from the top right."""

from functools import cache, lru_cache
from typing import NamedTuple

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.scene import LEFT, RIGHT, Item, Scene, big_picture, label, picture
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import Drawn, TableView
from wizardtable.firmware.ui.words import DOOR, HAS_LEFT, SKULL, display_names

Point = tuple[int, int]


class _TileLayout(NamedTuple):
    """Where the parts of one wizard's tile go, for a tile on the left. Those on the right are mirrored.

    Each point is the middle of that part's top edge.
    """

    digits: int
    # From one tile's top to the next one's.
    pitch: int
    picture: Point
    value: Point
    pointer: Point
    mark: Point
    # The name's top and its width, or None if there is no room for it.
    name: Point | None = None
    large_picture: bool = False
    # If each side has two columns of tiles, the second is this much further in.
    inset: int = 0


_PICTURE_SIZE, _SKULL_SIZE = 11, 14
_STACKED = _TileLayout(36, 64, (18, 0), (18, 14), (37, 21), (29, 2), (55, 36))
_CAPTIONED = _TileLayout(22, 32, (5, 2), (24, 0), (37, 3), (5, 14), (23, 36))
_PAIRED = _CAPTIONED._replace(name=(23, 46), inset=48)
# By the number of wizards on the fuller side.
_SMALL = {
    1: _STACKED,
    2: _CAPTIONED,
    3: _TileLayout(18, 22, (5, 0), (23, 0), (35, 1), (5, 12)),
    4: _TileLayout(14, 16, (5, 1), (20, 0), (30, 2), (5, 13)),
}
_WIDE = {
    1: _TileLayout(44, 64, (14, 10), (54, 4), (80, 21), (14, 36), (55, 86), large_picture=True),
    2: _TileLayout(28, 32, (27, 3), (72, 1), (88, 10), (40, 5), (19, 56)),
    3: _PAIRED,
    4: _PAIRED,
}
_TALL = {
    1: _TileLayout(44, 64, (6, 16), (36, 0), (6, 34), (6, 4), (47, 62)),
    2: _STACKED._replace(pointer=(37, 34)),
    3: _CAPTIONED._replace(pitch=47),
    4: _CAPTIONED,
}


def wizards(view: TableView, viewport: Viewport) -> Scene:
    people = view.people
    # In a blast, each survivor's number has a heart or a skull.
    is_blast = isinstance(view.middle, Drawn)
    marks = [
        "" if not is_blast or value in (SKULL, DOOR) else SKULL if seat in view.doomed else "♥"
        for seat, value in enumerate(view.values)
    ]
    scene = [
        item
        for seat, value in enumerate(view.values)
        for item in _tile(viewport, people, seat, str(value), marks[seat])
    ]
    if view.pointer is not None:
        scene.append(_pointer(viewport, people, view.pointer, filled=True))
    return scene + [
        _pointer(viewport, people, seat, filled=False) for seat in view.marked if seat != view.pointer
    ]


def middle_top(viewport: Viewport, players: int) -> int:
    """The top of the middle column. A tall panel has it lower, except for three or four players."""
    return viewport.y_offset if players in (3, 4) else 2 * viewport.y_offset


def is_on_right(players: int, seat: int) -> bool:
    return seat < (players + 1) // 2


@cache
def _tile_position(viewport: Viewport, players: int, seat: int) -> tuple[_TileLayout, bool, Point]:
    """The layout of a seat's tile, whether it is on the right, and its outer top corner."""
    fuller = (players + 1) // 2
    layouts = _TALL if viewport.is_tall else _WIDE if viewport.is_wide else _SMALL
    layout = layouts[fuller]
    on_right = is_on_right(players, seat)
    # Clockwise means down the right side, and then up the left.
    down = seat if on_right else players - 1 - seat
    count = fuller if on_right else players - fuller
    if layout.inset:
        # A C that opens to the middle. Two tiles take just its outer column.
        cells = ((0, 0), (0, 1)) if count == 2 else ((1, 0), (0, 0), (0, 1), (1, 1))
        column, row = cells[down]
        return layout, on_right, (column * layout.inset, row * layout.pitch)
    # The shorter side is centred.
    return layout, on_right, (0, down * layout.pitch + (fuller - count) * layout.pitch // 2)


@lru_cache(maxsize=128)
def _tile(viewport: Viewport, people: People, seat: int, value: str, mark: str) -> tuple[Item, ...]:
    layout, on_right, (inset, top) = _tile_position(viewport, len(people.names), seat)

    def at(point: Point, width: int = 1) -> Point:
        x, y = point
        if not on_right:
            return inset + x, top + y
        # An item of even width has no middle column, so its mirror image is one pixel further right.
        return viewport.width - width % 2 - inset - x, top + y

    # Without a name on screen, a screen reader gets it from the picture.
    alt_text = "" if layout.name else people.names[seat]
    is_stacked = layout.value[1] > layout.picture[1] + _PICTURE_SIZE
    x, y = at(layout.picture, 2 if is_stacked or layout.large_picture else 1)
    items = [picture(people.pictures[seat], x, y, large=layout.large_picture, text=alt_text)]
    if layout.name:
        y, width = layout.name
        items.append(label(display_names(people)[seat], *at((width // 2, y), width), width=width))
    x, y = at(layout.value, DIGITS[layout.digits].width("00"))
    if value == SKULL:
        if layout.digits > 24:
            items.append(big_picture("skull", 24, x - 12, y + (layout.digits - 24) // 2, SKULL))
        else:
            items.append(picture("skull", x, y + (layout.digits - _SKULL_SIZE) // 2, text=SKULL))
    elif value == DOOR:
        items.append(picture("door", x, y + (layout.digits - _SKULL_SIZE) // 2, text=HAS_LEFT))
    elif value:
        items.append(label(value, x, y, font=DIGITS[layout.digits]).owned_by(people.names[seat]))
    if mark:
        items.append(label(mark, *at(layout.mark, 2 if is_stacked else 1)))
    return tuple(items)


def _pointer(viewport: Viewport, people: People, seat: int, filled: bool) -> Item:
    layout, on_right, (inset, top) = _tile_position(viewport, len(people.names), seat)
    gap, y = inset + layout.pointer[0], top + layout.pointer[1]
    # It points at the number, which is outwards unless the pointer stands outside it.
    points_outwards = layout.pointer[0] > layout.value[0]
    direction = "right" if on_right == points_outwards else "left"
    name = direction if filled else f"{direction}-outline"
    x, align = (viewport.width - 1 - gap, RIGHT) if on_right else (gap, LEFT)
    return picture(name, x, y, align, text=f"▶ {people.names[seat]}" if filled else "")
