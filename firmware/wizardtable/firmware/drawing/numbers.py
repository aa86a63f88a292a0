"""Large numbers that face any edge of the panel."""

from functools import cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import DIGITS, NARROW_DIGITS, Font
from wizardtable.firmware.drawing.rotation import RotatedArea, turned
from wizardtable.firmware.drawing.scene import Item, NumberInfo
from wizardtable.firmware.drawing.sprites import STRIDE, Sprite, disc

# These read as another number from the far side of the table, so as on dice they get a dot.
DOTTED = {"6", "9", "66", "68", "86", "89", "98", "99"}


def _dot(height: int) -> Sprite:
    return disc(min(height // 7, 6))


def digits_for(text: str, height: int) -> Font:
    """The font in which a number, with any sign, takes no more room than two digits."""
    return NARROW_DIGITS[height] if len(text) > 2 else DIGITS[height]


def number_width(text: str, height: int, font: Font | None = None) -> int:
    return (font or digits_for(text, height)).width(text) + (1 + _dot(height).width if text in DOTTED else 0)


@cache
def turned_glyph(letter: str, font: Font, height: int, edge: str) -> Sprite:
    """A glyph rotated to face an edge, after padding it to a digit's height. "." is the dot after 6 or 9."""
    glyph = _dot(height) if letter == "." else font.glyph(letter)
    top = height - glyph.height if letter == "." else glyph.top
    return turned(Sprite(glyph.bits << top * STRIDE, glyph.width, 0, height), edge)


def facing_number(
    text: str, height: int, room: RotatedArea, x: int, y: int, player: str | None = None
) -> Item:
    """A large number that faces the room's edge. `x` is its centre and `y` its top, in `room.local`.

    It is made of glyphs that are turned already, which is quicker than turning the whole number.
    """
    # Seven players leave no room for a dot after two ordinary digits.
    font = (
        digits_for(text, height) if number_width(text, height) <= room.local.width else NARROW_DIGITS[height]
    )
    edge, width = room.edge, number_width(text, height, font)
    area = room.locate(Area(x - width // 2, y, width, height))
    is_sideways, runs_backwards = edge in ("left", "right"), edge in ("top", "right")
    bits = start = 0
    for letter in text + "." * (text in DOTTED):
        glyph = turned_glyph(letter, font, height, edge)
        length = glyph.height if is_sideways else glyph.width
        if letter == ".":
            start = width - length
        offset = width - start - length if runs_backwards else start
        bits |= glyph.bits << (offset * STRIDE if is_sideways else offset)
        start += length + font.gap
    info = NumberInfo(area, player, edge) if text.isalnum() else None
    return Item(text, area, bits << area.y * STRIDE + area.x, info)
