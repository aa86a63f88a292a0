"""Small bitmaps, read from the text art in `art/`.

A bitmap is one integer with pixel (x, y) at bit `y * STRIDE + x`: moving it is a shift, and drawing an OR.
"""

import os
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

ART = os.path.join(os.path.dirname(__file__), "art")
# No panel is wider than this.
STRIDE = 256
_BITS = str.maketrans("#.", "10")

Rows = Sequence[str]


class Sprite(NamedTuple):
    """`bits` begin at the first row that has a lit pixel, which is `top` rows below where it is placed."""

    bits: int
    width: int
    top: int
    height: int


@cache
def read_art(name: str) -> dict[str, Rows]:
    """An art file is blocks of drawings side by side, each block under a line of their names."""
    with open(os.path.join(ART, f"{name}.txt"), encoding="utf-8") as file:
        blocks = file.read().split("\n\n")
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
    """Twice the size, with diagonals smoothed (the Scale2x rule)."""
    # All pixels at once, a byte each, with a blank border. XOR is then zero wherever two pixels agree.
    width = len(rows[0]) + 2
    padded = "".join(f".{row}." for row in ("." * (width - 2), *rows, "." * (width - 2))).encode()
    own, inside = int.from_bytes(padded), (1 << 8 * len(padded)) - 1

    def neighbour(across: int, down: int) -> int:
        bits = 8 * (down * width + across)
        return own << bits if bits > 0 else own >> -bits

    def half_rows(down: int) -> str:
        line = bytearray(2 * len(padded))
        for half, across in enumerate((-1, 1)):
            beside = neighbour(across, 0)
            is_diagonal = (
                ~(beside ^ neighbour(0, down))
                & (beside ^ neighbour(-across, 0))
                & (beside ^ neighbour(0, -down))
            )
            # Rounding off a true right angle would make a D look like an O.
            is_not_square = (beside ^ neighbour(-across, down)) | (beside ^ neighbour(across, -down))
            line[half::2] = (own ^ (own ^ beside) & is_diagonal & is_not_square & inside).to_bytes(
                len(padded)
            )
        return line.decode("latin-1")

    halves = half_rows(-1), half_rows(1)
    return [
        half[2 * y * width + 2 : 2 * (y + 1) * width - 2] for y in range(1, len(rows) + 1) for half in halves
    ]


@cache
def picture_sprite(name: str, large: int = 0) -> Sprite:
    """Doubled `large` times."""
    rows = read_art("pictures")[name]
    for _ in range(large):
        rows = doubled(rows)
    return from_rows(rows)


def block(width: int, height: int) -> int:
    """A filled rectangle with its corners rounded off."""
    row = (1 << width) - 1
    without_ends = (row >> 2) << 1
    rows = [row if 0 < y < height - 1 else without_ends for y in range(height)]
    return sum(bits << (y * STRIDE) for y, bits in enumerate(rows))


@cache
def rounded_square(side: int) -> Sprite:
    """A filled square with well rounded corners."""
    cuts = [4, 2, 1, 1, *[0] * (side - 8), 1, 1, 2, 4]
    return from_rows([("#" * (side - 2 * cut)).center(side, ".") for cut in cuts])
