"""Small bitmaps, read from the text art in `art/`.

A bitmap is one integer with pixel (x, y) at bit `y * STRIDE + x`: moving it is a shift, and drawing an OR.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

ART = Path(__file__).parent / "art"
# No panel is wider than this.
STRIDE = 256
_BITS = str.maketrans("#.", "10")

Rows = Sequence[str]


class Sprite(NamedTuple):
    """A small bitmap. `bits` start at its first lit row, which is `top` rows below where it is placed."""

    bits: int
    width: int
    top: int
    height: int


@cache
def read_art(name: str) -> dict[str, Rows]:
    """An art file's drawings, by name. The file has blocks of drawings side by side, under their names."""
    blocks = (ART / f"{name}.txt").read_text(encoding="utf-8").split("\n\n")
    drawings: dict[str, Rows] = {}
    for block in blocks:
        for key, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            drawings[key] = rows
    return drawings


def from_rows(rows: Rows, top: int = 0) -> Sprite:
    inked = [y for y, row in enumerate(rows) if "#" in row]
    if not inked:
        return Sprite(0, len(rows[0]), 0, 0)
    bits = 0
    for y in inked:
        # Reversed, since the leftmost pixel is the lowest bit.
        row = int(rows[y][::-1].translate(_BITS), 2)
        bits |= row << ((y - inked[0]) * STRIDE)
    return Sprite(bits, len(rows[0]), top + inked[0], inked[-1] - inked[0] + 1)


def doubled(rows: Rows) -> Rows:
    """The text art at twice the size, with diagonals smoothed (the Scale2x rule)."""
    lit = {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}

    def quarter(x: int, y: int, dx: int, dy: int) -> str:
        """The quarter of pixel (x, y) that lies towards (dx, dy)."""
        beside = (x + dx, y) in lit
        is_diagonal = (
            ((x, y + dy) in lit) == beside
            and ((x - dx, y) in lit) != beside
            and ((x, y - dy) in lit) != beside
        )
        # Rounding off a true right angle would make a D look like an O.
        is_right_angle = ((x - dx, y + dy) in lit) == beside and ((x + dx, y - dy) in lit) == beside
        if is_diagonal and not is_right_angle:
            return "#" if beside else "."
        return rows[y][x]

    return [
        "".join(quarter(x, y, dx, dy) for x in range(len(row)) for dx in (-1, 1))
        for y, row in enumerate(rows)
        for dy in (-1, 1)
    ]


@cache
def picture_sprite(name: str, large: int = 0) -> Sprite:
    """A picture from pictures.txt, doubled in size `large` times."""
    rows = read_art("pictures")[name]
    for _ in range(large):
        rows = doubled(rows)
    return from_rows(rows)


@cache
def big_picture_sprite(name: str, size: int) -> Sprite:
    """One of the pictures that are drawn at full size, in squares of 24 and 48 pixels."""
    return from_rows(read_art(f"pictures-{size}")[name])


def block(width: int, height: int) -> int:
    """A filled rectangle with its corners rounded off."""
    row = (1 << width) - 1
    without_ends = (row >> 2) << 1
    rows = [row if 0 < y < height - 1 else without_ends for y in range(height)]
    return sum(bits << (y * STRIDE) for y, bits in enumerate(rows))


@cache
def disc(diameter: int) -> Sprite:
    radius, bits = diameter / 2, 0
    for y in range(diameter):
        blank = math.ceil(radius - 0.5 - math.sqrt(radius**2 - (y + 0.5 - radius) ** 2))
        bits |= (1 << diameter - 2 * blank) - 1 << y * STRIDE + blank
    return Sprite(bits, diameter, 0, diameter)


def thickened(bits: int) -> int:
    """The same shape, one pixel larger all round."""
    wider = bits | bits << 1 | bits >> 1
    return wider | wider << STRIDE | wider >> STRIDE
