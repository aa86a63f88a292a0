"""The upright view, read from one side: wizards stand down both sides, clockwise from the top right."""

from functools import cache, lru_cache
from typing import NamedTuple

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.numbers import digits_for
from wizardtable.firmware.drawing.scene import LEFT, RIGHT, Item, Scene, big_picture, label, picture
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import TableView, Tally
from wizardtable.firmware.ui.words import DOOR, SKULL, display_names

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

    @property
    def is_stacked(self) -> bool:
        """Whether the number stands under the picture, which is 11 pixels high."""
        return self.value[1] > self.picture[1] + 11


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
    people, scene = view.people, list[Item]()
    for seat, value in enumerate(view.values):
        # Beside a tally, each survivor has a heart or a skull.
        is_marked = isinstance(view.middle, Tally) and value not in (SKULL, DOOR)
        scene += _picture_and_name(viewport, people, seat)
        scene += _value(viewport, people, seat, str(value))
        scene += [_mark(viewport, people, seat, SKULL if seat in view.doomed else "♥")] if is_marked else []
    if view.pointer is not None:
        scene.append(_pointer(viewport, people, view.pointer, filled=True))
    return scene + [_pointer(viewport, people, seat, False) for seat in view.marked if seat != view.pointer]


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
        # The tiles form a C that opens towards the middle. Two tiles take only its outer column.
        cells = ((0, 0), (0, 1)) if count == 2 else ((1, 0), (0, 0), (0, 1), (1, 1))
        column, row = cells[down]
        return layout, on_right, (column * layout.inset, row * layout.pitch)
    # The shorter side is centred.
    return layout, on_right, (0, down * layout.pitch + (fuller - count) * layout.pitch // 2)


def _at(viewport: Viewport, people: People, seat: int, point: Point, width: int) -> Point:
    """Where a point of a seat's tile is on the panel, for an item of this width."""
    _, on_right, (inset, top) = _tile_position(viewport, len(people.names), seat)
    # An item of even width has no middle column, so its mirror image is one pixel further right.
    x = viewport.width - width % 2 - inset - point[0] if on_right else inset + point[0]
    return x, top + point[1]


@lru_cache(maxsize=16)
def _picture_and_name(viewport: Viewport, people: People, seat: int) -> Scene:
    layout = _tile_position(viewport, len(people.names), seat)[0]
    x, y = _at(viewport, people, seat, layout.picture, 2 if layout.is_stacked or layout.large_picture else 1)
    # Without a name on screen, a screen reader gets it from the picture.
    text = "" if layout.name else people.names[seat]
    scene = [picture(people.pictures[seat], x, y, large=layout.large_picture, text=text)]
    if layout.name:
        y, width = layout.name
        x, y = _at(viewport, people, seat, (width // 2, y), width)
        scene.append(label(display_names(people)[seat], x, y, width=width))
    return scene


@lru_cache(maxsize=128)
def _value(viewport: Viewport, people: People, seat: int, value: str) -> Scene:
    layout = _tile_position(viewport, len(people.names), seat)[0]
    x, y = _at(viewport, people, seat, layout.value, DIGITS[layout.digits].width("00"))
    if value in (SKULL, DOOR):
        return [out_sign(value, x, y + layout.digits // 2, is_large=layout.digits > 24)]
    number = label(value, x, y, font=digits_for(value, layout.digits))
    return [number.owned_by(people.names[seat])] if value else []


def out_sign(value: str, x: int, y: int, is_large: bool) -> Item:
    """The skull or the door, centred on this point."""
    if value == DOOR:
        return picture("door", x, y - 7, text=DOOR)
    return (
        big_picture("skull", 24, x - 12, y - 12, SKULL)
        if is_large
        else picture("skull", x, y - 7, text=SKULL)
    )


def _mark(viewport: Viewport, people: People, seat: int, mark: str) -> Item:
    layout = _tile_position(viewport, len(people.names), seat)[0]
    return label(mark, *_at(viewport, people, seat, layout.mark, 2 if layout.is_stacked else 1))


@lru_cache(maxsize=16)
def _pointer(viewport: Viewport, people: People, seat: int, filled: bool) -> Item:
    layout, on_right, (inset, top) = _tile_position(viewport, len(people.names), seat)
    gap, y = inset + layout.pointer[0], top + layout.pointer[1]
    # It points at the number, which is outwards unless the pointer stands outside it.
    points_outwards = layout.pointer[0] > layout.value[0]
    direction = "right" if on_right == points_outwards else "left"
    name = direction if filled else f"{direction}-outline"
    x, align = (viewport.width - 1 - gap, RIGHT) if on_right else (gap, LEFT)
    return picture(name, x, y, align, text=f"▶ {people.names[seat]}" if filled else "")
