"""A scene is a list of items: texts, pictures and shapes, each with its place and its pixels.

Items are cached, so drawing one that has not changed costs only a look-up.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import fit_line, fit_lines, unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, NARROW_DIGITS, TEXT, Font
from wizardtable.firmware.drawing.sprites import (
    STRIDE,
    Sprite,
    big_picture_sprite,
    block,
    disc,
    picture_sprite,
)
from wizardtable.firmware.translation import N_, _

LINE_HEIGHT = 9
# How symbols are written in `Item.text`. Pictures of cards always come with words, so they are left out.
_ALT_TEXT = str.maketrans({"Ⓐ": "A", "Ⓑ": "B", "Ⓞ": "OK", "▮": "", "▯": ""})
# Items are cached, so these become words only when they are read, in the language of that moment.
_SPOKEN = {
    "↶": N_("undo"),
    "✕": N_("back"),
    "🗑": N_("delete"),
    "🛡": N_("shield"),
    "🪄": N_("wand"),
    "🚪": N_("has left"),
}

LEFT, CENTRE, RIGHT = 0, 1, 2
_LARGE = {*DIGITS.values(), *NARROW_DIGITS.values()}
_MAX_GAUGE_WIDTH = 41


class NumberInfo(NamedTuple):
    """A large number, for `press --json`: the box round it, whose it is, and the edge it is read from."""

    box: Area
    player: str | None = None
    faces: str = "bottom"


class Item(NamedTuple):
    """One thing on the panel: its `text` for a screen reader, its bounding `area`, and its pixels as `bits`.

    `bits` is a bitmap of the whole panel, as described in sprites.py. A shape, such as an outline, does not
    fill its area, so other items may stand inside that.
    """

    text: str
    area: Area
    bits: int
    number_info: NumberInfo | None = None
    is_shape: bool = False

    def touches(self, area: Area) -> bool:
        return self.area.overlaps(area) and (not self.is_shape or bool(self.bits & bar(area).bits))

    def owned_by(self, player: str) -> "Item":
        return self._replace(number_info=self.number_info and self.number_info._replace(player=player))


Scene = list[Item]


@lru_cache(maxsize=256)
def alt_text(text: str) -> str:
    return " ".join(unmarked(text).translate(_ALT_TEXT).split())


def place(sprite: Sprite, x: int, y: int, align: int = LEFT, text: str = "") -> Item:
    """Makes an item of a sprite. `x` is its first, middle or last column, as `align` says."""
    if align == CENTRE:
        x -= sprite.width // 2
    elif align == RIGHT:
        x -= sprite.width - 1
    area = Area(x, y + sprite.top, sprite.width, sprite.height)
    shift = area.y * STRIDE + x
    bits = sprite.bits << shift if shift >= 0 else sprite.bits >> -shift
    return Item(alt_text(text), area, bits)


@lru_cache(maxsize=512)
def label(text: str, x: int, y: int, align: int = CENTRE, font: Font = TEXT, width: int = STRIDE) -> Item:
    """One line of text, shortened to `width`. `y` is the top of the capitals."""
    text = fit_line(text, width, font)
    item = place(font.sprite(text), x, y, align, text)
    is_number = font in _LARGE and any(map(str.isalnum, text))
    return item._replace(number_info=NumberInfo(item.area)) if is_number else item


@lru_cache(maxsize=64)
def highlight(text: str, x: int, y: int, align: int = LEFT, width: int = STRIDE) -> Item:
    """Dark text on a lit block, standing where `label` would put it."""
    return _on_block(label(text, x, y, align, TEXT, width), y - 2, 11)


def highlighted(scene: Scene, text: str) -> Scene | None:
    """The scene with the line that holds this text highlighted. None if there is no such line, or no room."""
    text = alt_text(text)
    lit = next((item for item in reversed(scene) if text in item.text), None)
    if lit is None:
        return None
    others, marked = (
        [item for item in scene if item is not lit],
        _on_block(lit, lit.area.y - 1, lit.area.height + 2),
    )
    return None if any(item.touches(marked.area) for item in others) else [*others, marked]


def _on_block(plain: Item, top: int, height: int) -> Item:
    width = plain.area.width + 4
    backing = place(Sprite(block(width, height), width, 0, height), plain.area.x - 2, top)
    return Item(f"▶ {plain.text}", backing.area, backing.bits ^ plain.bits)


@lru_cache(maxsize=128)
def paragraph(text: str, area: Area) -> Item:
    """Text wrapped into the middle of an area."""
    lines = fit_lines(text, area.width, area.height // LINE_HEIGHT)
    # The symbols for buttons fill their line's height, so lines get a blank row between them if it fits.
    has_spare_rows = len(lines) * (LINE_HEIGHT + 1) - 1 <= area.height
    pitch = LINE_HEIGHT + 1 if has_spare_rows else LINE_HEIGHT
    top = area.y + 1 + (area.height - (len(lines) - 1) * pitch - LINE_HEIGHT) // 2
    x = area.x + area.width // 2
    rows = [label(line, x, top + index * pitch) for index, line in enumerate(lines) if line]
    return joined(rows, " ".join(row.text for row in rows if row.text))


def joined(items: list[Item], text: str) -> Item:
    areas = [item.area for item in items] or [Area(0, 0, 0, 0)]
    left, top = min(area.x for area in areas), min(area.y for area in areas)
    right = max(area.x + area.width for area in areas)
    bottom = max(area.y + area.height for area in areas)
    return Item(text, Area(left, top, right - left, bottom - top), pixels(items))


@lru_cache(maxsize=128)
def picture(name: str, x: int, y: int, align: int = CENTRE, large: int = 0, text: str = "") -> Item:
    return place(picture_sprite(name, large), x, y, align, text)


@lru_cache(maxsize=64)
def big_picture(name: str, size: int, x: int, y: int, text: str = "") -> Item:
    """A picture of 24 or 48 pixels square, with its top left at (x, y)."""
    return place(big_picture_sprite(name, size), x, y, LEFT, text)


@lru_cache(maxsize=16)
def card_backs(count: int, x: int, y: int, text: str = "") -> Item:
    """A row of face-down cards, centred on `x`."""
    pitch = picture_sprite("card", 0).width + 2
    left = x - (count * pitch - 2) // 2
    return joined([picture("card", left + pitch * card, y, LEFT) for card in range(count)], alt_text(text))


@lru_cache(maxsize=64)
def bar(area: Area) -> Item:
    row = ((1 << area.width) - 1).to_bytes(STRIDE // 8, "little")
    bits = int.from_bytes(row * area.height, "little")
    return place(Sprite(bits, area.width, 0, area.height), area.x, area.y)


def frame(area: Area) -> Item:
    x, y, width, height = area
    return bar(area)._replace(bits=bar(area).bits ^ bar(Area(x + 1, y + 1, width - 2, height - 2)).bits)


def spike(x: int, y: int, angle: float, distance: int) -> Item:
    """A short spike, made of ever smaller discs. Its tip is at this distance and angle from (x, y)."""
    discs = []
    for radius in range(7):
        along = distance - radius * 3 // 2
        left, top = x + round(along * math.cos(angle)) - radius, y + round(along * math.sin(angle)) - radius
        discs.append(place(disc(2 * radius + 1), left, top))
    return joined(discs, "")._replace(is_shape=True)


def gauge(room: Area, share: float, text: str) -> Item:
    """A progress bar. It fills from its middle, so that it looks the same from every side."""
    # An odd width has a middle column.
    width = min(room.width, _MAX_GAUGE_WIDTH) // 2 * 2 - 1
    area = Area(room.centre[0] - width // 2, room.y, width, room.height)
    half = round(share * (width // 2 - 2))
    filling = bar(Area(area.centre[0] - half, area.y + 2, 2 * half + 1, area.height - 4))
    return joined([frame(area), filling], text)


def texts(scene: Iterable[Item]) -> list[str]:
    """What a screen reader says."""
    words = str.maketrans({symbol: f" {_(word)}" for symbol, word in _SPOKEN.items()})
    return [" ".join(item.text.translate(words).split()) for item in scene if item.text]


def pixels(scene: Iterable[Item]) -> int:
    bits = 0
    for item in scene:
        bits |= item.bits
    return bits


def packed_rows(bits: int, height: int, shift: int = 0) -> bytes:
    """The frame as rows of `STRIDE` bits, moved `shift` pixels to the right."""
    frame_bytes = height * STRIDE // 8
    # A faulty layout may have drawn below the panel. That is converted too, and then cut off.
    length = max(frame_bytes, (bits.bit_length() + STRIDE) // 8)
    return (bits << shift).to_bytes(length, "little")[:frame_bytes]


def render(bits: int, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("1", size, packed_rows(bits, size[1]), "raw", "1;R", STRIDE // 8)
