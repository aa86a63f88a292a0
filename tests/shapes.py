"""Finds the shapes of the text art in a picture, for `panel_reader`."""

import random
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from wizardtable.firmware.drawing.scene import label, pixels, render

ART = Path(__file__).parent.parent / "firmware/wizardtable/firmware/drawing/art"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self):
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x, y):
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def turned_back(self, turn, width, height):
        """From a picture of this size that was turned anticlockwise, to the picture as it was."""
        if not turn:
            return self
        box = Box(height - self.y - self.height, self.x, self.height, self.width)
        return box.turned_back(turn - 90, height, width)


class Shape(NamedTuple):
    width: int
    height: int
    cells: list[tuple[int, int, bool]]


def read_art(path):
    drawings = {}
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        drawings |= {name: [row[index] for row in rows] for index, name in enumerate(names)}
    return drawings


def enlarged(rows):
    """Twice the size, with `?` at each corner that smoothing may have changed."""
    ink = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}

    def corner(x, y, across, down):
        return "?" if ((x + across, y) in ink) == ((x, y + down) in ink) != ((x, y) in ink) else rows[y][x]

    return [
        "".join(corner(x, y, across, down) for x in range(len(rows[0])) for across in (-1, 1))
        for y, down in product(range(len(rows)), (-1, 1))
    ]


def with_rim(rows):
    """`?` wherever there is no ink nearby, since a ball round dark digits need not fill their corners."""
    ink = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    near = {(x + across, y + down) for x, y in ink for across, down in product((-1, 0, 1), repeat=2)}
    return [
        "".join(mark if (x, y) in near else "?" for x, mark in enumerate(row)) for y, row in enumerate(rows)
    ]


def shape(rows):
    """`#` is ink, `.` is none and `?` is either."""
    cells = [(x, y, mark == "#") for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "?"]
    # Scattered cells rule a place out sooner than neighbouring ones.
    random.Random(0).shuffle(cells)
    return Shape(len(rows[0]), len(rows), cells)


class Bitmap:
    """A picture in a bare border, as one number with a bit to each pixel: all places are tried at once."""

    def __init__(self, image, dark):
        self.width, self.height = image.size
        self.stride = (self.width + 9) // 8 * 8
        framed = Image.new("1", (self.stride, self.height + 2), 255 * dark)
        framed.paste(image, (1, 1))
        lit = int.from_bytes(framed.tobytes("raw", "1;R"), "little")
        unlit = lit ^ (1 << self.stride * framed.height) - 1
        self.ink, self.bare = (unlit, lit) if dark else (lit, unlit)

    def find(self, shape):
        places = -1
        for x, y, is_ink in shape.cells:
            places &= (self.ink if is_ink else self.bare) >> (y + 1) * self.stride + x + 1
            if not places:
                return
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            y, x = divmod(place, self.stride)
            if x + shape.width <= self.width and y + shape.height <= self.height:
                yield Box(x, y, shape.width, shape.height)

    def dot_width(self, box):
        """The columns that a dot adds. It is a lone blob, one column after the digits and on their line."""
        for size in range(3, 7):
            left, top = box.x + box.width + 1, box.y + box.height - size
            middle_row = [self._is_ink(x, top + size // 2) for x in range(left - 1, left + size + 1)]
            middle_column = [self._is_ink(left + size // 2, y) for y in range(top - 1, top + size + 1)]
            if middle_row == middle_column == [False, *[True] * size, False]:
                return 1 + size
        return 0

    def _is_ink(self, x, y):
        return x < self.width and y < self.height and bool(self.ink >> (y + 1) * self.stride + x + 1 & 1)


def shows_line(picture, words):
    """Whether these words stand in one line, anywhere in a panel's picture."""
    drawn = render(pixels([label(words, 64, 4)]), (128, 16))
    drawn = drawn.crop(drawn.getbbox())
    rows = [
        "".join("#" if drawn.getpixel((x, y)) else "." for x in range(drawn.width))
        for y in range(drawn.height)
    ]
    return any(Bitmap(picture, dark=False).find(shape(rows)))
