"""Reads a panel as a player would, from its pixels alone. It shares only the art files with the firmware."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from tests.shapes import ART, Bitmap, Box, enlarged, read_art, shape, with_rim

WIZARDS = ("star", "moon", "cat", "potion", "apple", "rabbit", "crown")
# The edge that a thing faces, and the turn anticlockwise that stands it upright.
TURNS = {"bottom": 0, "left": 90, "top": 180, "right": 270}


class Number(NamedTuple):
    """A run of large characters. The box includes any dot; `dark` is for digits on a lit background."""

    text: str
    box: Box
    height: int
    faces: str
    dark: bool
    dotted: bool


class Picture(NamedTuple):
    name: str
    box: Box
    faces: str


class Reading(NamedTuple):
    numbers: tuple[Number, ...]
    pictures: tuple[Picture, ...]


def read_panel(image, narrow=False):
    """Every number, picture and pointer, whichever way it is turned. With `narrow`, only such digits."""
    return _read_panel(image.size, image.convert("1").tobytes(), "narrow" if narrow else "digits")


@lru_cache(maxsize=256)
def _read_panel(size, data, family):
    numbers, pictures = [], []
    for faces, turn in TURNS.items():
        upright = Image.frombytes("1", size, data).rotate(turn, expand=True)
        lit, dark = Bitmap(upright, dark=False), Bitmap(upright, dark=True)
        for bitmap in (lit, dark):
            for height, font in _fonts(family, bitmap is dark).items():
                for text, box in _runs(bitmap, font):
                    dot = bitmap.dot_width(box)
                    box = box._replace(width=box.width + dot).turned_back(turn, *upright.size)
                    numbers.append(Number(text, box, height, faces, bitmap is dark, dot > 0))
        for name, art in _pictures():
            pictures += [Picture(name, box.turned_back(turn, *upright.size), faces) for box in lit.find(art)]
    return Reading(_likeliest(numbers, pictures), tuple(pictures))


@cache
def _fonts(family, is_dark):
    fonts = [read_art(path) for path in sorted(ART.glob(f"{family}-*.txt"))]
    return {
        len(font["0"]): {letter: shape(with_rim(rows) if is_dark else rows) for letter, rows in font.items()}
        for font in fonts
    }


@cache
def _pictures():
    art = read_art(ART / "pictures.txt")
    return [
        *((name, shape(rows)) for name in (*WIZARDS, "skull") for rows in (art[name], enlarged(art[name]))),
        *((name, shape(art[name])) for name in ("card", "door", "small-skull", "fire-card")),
        *(
            (name, shape(rows))
            for size in (24, 48)
            for name, rows in read_art(ART / f"pictures-{size}.txt").items()
        ),
        # Turned to point down, so that a pointer faces the edge that it points to.
        *(
            (name, shape(["".join(column) for column in zip(*art[drawing], strict=True)]))
            for name, drawing in (("pointer", "right"), ("hollow pointer", "right-outline"))
        ),
    ]


def _runs(bitmap, font):
    """The font's characters, joined where they stand close together on one line."""
    found = [(letter, box) for letter, art in font.items() for box in bitmap.find(art)]
    runs = []
    for letter, box in sorted(found, key=lambda one: (one[1].y, one[1].x)):
        text, run = runs[-1] if runs else ("", None)
        if run and run.y == box.y and 0 <= box.x - run.x - run.width <= max(3, box.height // 10):
            runs[-1] = text + letter, run._replace(width=box.x + box.width - run.x)
        else:
            runs.append((letter, box))
    # Any stray line or pair of dots looks like one of these.
    return [(text, run) for text, run in runs if text.strip("−:")]


def _likeliest(numbers, pictures):
    """A 0 is the same from across the table: a longer number decides, and else the nearest wizard."""
    wizards = [picture for picture in pictures if picture.name in WIZARDS]

    def likelihood(number):
        nearest = min(wizards, key=lambda wizard: _distance(wizard, number), default=None)
        return len(number.text), number.dotted, number.faces == (nearest.faces if nearest else "bottom")

    kept = []
    for number in sorted(numbers, key=likelihood, reverse=True):
        if not any(other.box.holds(*number.box.centre) for other in kept):
            kept.append(number)
    return tuple(kept)


def read_wizards(image):
    """Each wizard's picture with the number or skull beside it, clockwise from the top of the panel."""
    numbers, pictures = read_panel(image)
    wizards = [picture for picture in pictures if picture.name in WIZARDS]
    values = [*numbers, *(picture for picture in pictures if picture.name in ("skull", "door"))]
    beside = {}
    for wizard, value in sorted(product(wizards, values), key=lambda pair: _distance(*pair)):
        near = _distance(wizard, value) <= (max(wizard.box[2:]) + max(value.box[2:])) * 0.8
        if near and wizard.faces == value.faces and wizard not in beside and value not in beside.values():
            beside[wizard] = value

    def bearing(wizard):
        x, y = wizard.box.centre
        return math.atan2(x / image.width - 0.5, 0.5 - y / image.height) % math.tau

    return [(wizard, beside.get(wizard)) for wizard in sorted(wizards, key=bearing)]


def pointed_at(image, pointer="pointer"):
    """The pictures' names of the wizards whose numbers lie straight ahead of a pointer."""
    wizards, names = read_wizards(image), []
    for picture in read_panel(image).pictures:
        if picture.name == pointer:
            x, y = picture.box.centre
            across, down = {"bottom": (0, 1), "left": (-1, 0), "top": (0, -1), "right": (1, 0)}[picture.faces]
            ahead = [(x + across * step, y + down * step) for step in range(max(image.size) // 4)]
            hit = [
                name for spot in ahead for (name, *_), value in wizards if value and value.box.holds(*spot)
            ]
            names += hit[:1]
    return sorted(names, key=WIZARDS.index)


def _distance(one, other):
    return math.dist(one.box.centre, other.box.centre)
