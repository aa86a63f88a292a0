"""Fills caches after the start. On a Pi Zero, a press that had to fill them would be many times slower."""

import string
from collections.abc import Callable, Iterator
from functools import partial

from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.numbers import turned_glyph
from wizardtable.firmware.drawing.rotation import OPPOSITE_EDGE
from wizardtable.firmware.drawing.sprites import big_picture_sprite, picture_sprite, read_art

# The heights that the smallest panel's round view uses.
_ROUND_DIGITS = (22, 26, 32, 56)


def warm_up_jobs(size: tuple[int, int]) -> Iterator[Callable[[], object]]:
    """Short jobs that fill caches for a panel of this size, the likeliest first."""
    for height, font in DIGITS.items():
        if height < min(size):
            yield from (partial(font.glyph, letter) for letter in read_art(f"digits-{height}"))
    yield from (partial(TEXT.glyph, letter) for letter in read_art("letters"))
    yield from (partial(TITLE.glyph, letter) for letter in string.digits + string.ascii_letters + "!? ")
    for height in _ROUND_DIGITS:
        for edge in OPPOSITE_EDGE:
            for letter in string.digits + ".":
                yield partial(turned_glyph, letter, DIGITS[height], height, edge)
    for name in read_art("pictures"):
        yield from (partial(picture_sprite, name, large) for large in (0, 1))
    for side in (24, 48):
        yield from (partial(big_picture_sprite, name, side) for name in read_art(f"pictures-{side}"))
