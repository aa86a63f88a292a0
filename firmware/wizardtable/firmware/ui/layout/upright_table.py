"""For one upright reader: wizards down both sides, clockwise from the top right."""

from functools import cache, lru_cache
from typing import NamedTuple

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.scene import LEFT, RIGHT, Item, Scene, label, picture
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import TableView
from wizardtable.firmware.ui.words import SKULL, display_names

Point = tuple[int, int]


class _Size(NamedTuple):
    """A tile on the left. Points are the middle of a part's top, and those on the right are mirrored."""

    digits: int
    pitch: int
    picture: Point
    value: Point
    pointer: Point
    mark: Point
    # Its top and its width. The picture speaks for a name that has no room.
    name: Point | None = None
    large_picture: bool = False
    # Where two columns stand side by side, the second is this much further in.
    inset: int = 0


_STACKED = _Size(36, 64, (18, 0), (18, 14), (37, 21), (29, 2), (55, 36))
_CAPTIONED = _Size(22, 32, (5, 2), (24, 0), (37, 3), (5, 14), (23, 36))
_PAIRED = _CAPTIONED._replace(name=(23, 46), inset=48)
# By the number of wizards on the fuller side.
_SMALL = {
    1: _STACKED,
    2: _CAPTIONED,
    3: _Size(18, 22, (5, 0), (23, 0), (35, 1), (5, 12)),
    4: _Size(14, 16, (5, 1), (20, 0), (30, 2), (5, 13)),
}
_WIDE = {
    1: _Size(44, 64, (14, 10), (54, 4), (80, 21), (14, 36), (55, 86), large_picture=True),
    2: _Size(28, 32, (27, 3), (72, 1), (88, 10), (40, 5), (19, 56)),
    3: _PAIRED,
    4: _PAIRED,
}
_TALL = {
    1: _Size(44, 64, (6, 16), (36, 0), (6, 34), (6, 4), (47, 62)),
    2: _STACKED._replace(pointer=(37, 34)),
    3: _CAPTIONED._replace(pitch=47),
    4: _CAPTIONED,
}


def wizards(view: TableView, viewport: Viewport) -> Scene:
    people = view.people
    scene = [
        item
        for seat, value in enumerate(view.values)
        for item in _tile(viewport, people, seat, str(value), view.marks.get(seat, ""))
    ]
    if view.pointer is not None:
        scene.append(_pointer(viewport, people, view.pointer, filled=True))
    return scene + [_pointer(viewport, people, seat, filled=False) for seat in view.rivals]


def middle_top(viewport: Viewport, players: int) -> int:
    """On a tall panel, it goes below two wizards, and below the pointers of many."""
    return viewport.y_offset * (1 if players in (3, 4) else 2)


@cache
def _spot(viewport: Viewport, players: int, seat: int) -> tuple[_Size, bool, Point]:
    """The size of a seat's tile, whether it is on the right, and its outer top corner."""
    fuller = (players + 1) // 2
    size = (_TALL if viewport.is_tall else _WIDE if viewport.is_wide else _SMALL)[fuller]
    # The left side runs upwards.
    on_right, down = seat < fuller, seat if seat < fuller else players - 1 - seat
    count = fuller if on_right else players - fuller
    if size.inset:
        column, row = ((1, 0), (0, 0), (0, 1), (1, 1))[down + (count == 2)]
        return size, on_right, (column * size.inset, row * size.pitch)
    # The shorter side is centred.
    return size, on_right, (0, down * size.pitch + (fuller - count) * size.pitch // 2)


@lru_cache(maxsize=128)
def _tile(viewport: Viewport, people: People, seat: int, value: str, mark: str) -> tuple[Item, ...]:
    size, on_right, (inset, top) = _spot(viewport, len(people.names), seat)

    def at(point: Point, width: int = 1) -> Point:
        # Something of even width has no middle column, and mirrors to one further on.
        return viewport.width - width % 2 - inset - point[0] if on_right else inset + point[0], top + point[1]

    spoken, nudge = "" if size.name else people.names[seat], int(size.value[1] > size.picture[1] + 11)
    items = [
        picture(
            people.pictures[seat],
            *at(size.picture, 1 + (nudge or size.large_picture)),
            large=size.large_picture,
            text=spoken,
        )
    ]
    if size.name:
        y, width = size.name
        items.append(label(display_names(people)[seat], *at((width // 2, y), width), width=width))
    x, y = at(size.value, DIGITS[size.digits].width("00"))
    if value == SKULL:
        large = size.digits > 30
        items.append(picture("skull", x, y + (size.digits - (14 << large)) // 2, large=large, text=SKULL))
    elif value:
        items.append(label(value, x, y, font=DIGITS[size.digits]).owned_by(people.names[seat]))
    if mark:
        items.append(label(mark, *at(size.mark, 1 + nudge)))
    return tuple(items)


def _pointer(viewport: Viewport, people: People, seat: int, filled: bool) -> Item:
    size, on_right, (inset, top) = _spot(viewport, len(people.names), seat)
    gap, y = inset + size.pointer[0], top + size.pointer[1]
    # It points outwards at the number, unless it stands further out than that.
    name = ("right" if on_right == (size.pointer[0] > size.value[0]) else "left") + (
        "" if filled else "-outline"
    )
    x, align = (viewport.width - 1 - gap, RIGHT) if on_right else (gap, LEFT)
    return picture(name, x, y, align, text=f"▶ {people.names[seat]}" if filled else "")
