"""Draws the large digits with a round pen, and saves them as text art.

python -m tools.draw_digits
"""

import math
from collections.abc import Iterator, Sequence

from PIL import Image, ImageDraw

from wizardtable.firmware.drawing.sprites import ART

Point = tuple[float, float]

# Height: (width, pen).
SIZES = {
    56: (27, 8),
    44: (21, 6),
    36: (17, 5),
    32: (16, 5),
    28: (13, 4),
    26: (11, 3),
    22: (11, 3),
    18: (10, 3),
    14: (8, 2),
}
# The same for the narrow digits, of which three take the room of two.
NARROW_SIZES = {
    44: (13, 4),
    36: (10, 3),
    32: (10, 3),
    28: (8, 2),
    26: (7, 2),
    22: (7, 2),
    18: (6, 2),
    14: (5, 2),
}
DIGITS, SIGNS = "0123456789", "−+"
OVERSAMPLE = 16


def arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse; angles run clockwise from three o'clock."""
    angles = [math.radians(start + (end - start) * step / 32) for step in range(33)]
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


OVAL = [*arc(0.5, 0.25, 0.5, 0.25, 180, 360), *arc(0.5, 0.75, 0.5, 0.25, 0, 180), (0, 0.25)]

# The pen's path in a unit square.
STROKES: dict[str, list[list[Point]]] = {
    "0": [OVAL],
    "1": [[(0.1, 0.2), (0.62, 0), (0.62, 1)]],
    "2": [[*arc(0.5, 0.23, 0.5, 0.23, 185, 390), (0, 1), (1, 1)]],
    "3": [[*arc(0.47, 0.23, 0.48, 0.23, 205, 450), (0.38, 0.46)], arc(0.48, 0.73, 0.52, 0.27, 270, 512)],
    "4": [[(0.33, 0), (0, 0.7), (1, 0.7)], [(0.87, 0.38), (0.87, 1)]],
    "5": [[(0.9, 0), (0.1, 0), (0.05, 0.44), *arc(0.46, 0.7, 0.54, 0.3, 240, 505)]],
    "6": [arc(0.5, 0.71, 0.5, 0.29, 0, 360), [(0, 0.7), *arc(0.75, 0.48, 0.75, 0.48, 180, 273)]],
    "7": [[(0, 0), (1, 0), (0.3, 1)]],
    "8": [arc(0.5, 0.225, 0.44, 0.225, 0, 360), arc(0.5, 0.725, 0.5, 0.275, 0, 360)],
    # A straight stem, so that it is not a 6 to the player opposite.
    "9": [arc(0.5, 0.25, 0.5, 0.25, 0, 360), [(1, 0), (1, 1)]],
    "−": [[(0, 0.5), (1, 0.5)]],
    "+": [[(0, 0.5), (1, 0.5)], [(0.5, 0.34), (0.5, 0.66)]],
    ":": [[(0.5, 0.28)], [(0.5, 0.72)]],
    "?": [[*arc(0.5, 0.2, 0.5, 0.2, 185, 410), (0.5, 0.52), (0.5, 0.64)], [(0.5, 1)]],
    "✓": [[(0, 0.6), (0.35, 0.95), (1, 0.05)]],
    "J": [[(1, 0), *arc(0.5, 0.75, 0.5, 0.25, 0, 175)]],
    "Q": [[(x * 0.8, y * 0.92) for x, y in OVAL], [(0.5, 0.68), (1, 1)]],
    "K": [[(0, 0), (0, 1)], [(1, 0), (0.1, 0.52), (1, 1)]],
    "A": [[(0, 1), (0.5, 0), (1, 1)], [(0.17, 0.72), (0.83, 0.72)]],
    "W": [[(0, 0), (0.22, 1), (0.5, 0.3), (0.78, 1), (1, 0)]],
    "*": [[(0.5, 0.15), (0.5, 0.85)], [(0, 0.32), (1, 0.68)], [(0, 0.68), (1, 0.32)]],
}
WIDTHS = {"−": 0.7, ":": 0, "✓": 1.6, "Q": 1.35, "K": 1.15, "A": 1.35, "W": 1.8, "*": 1.5}


def draw_glyph(letter: str, height: int, width: int, pen: int) -> list[str]:
    width = max(pen, round(width * WIDTHS.get(letter, 1)))
    image = Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))
    draw = ImageDraw.Draw(image)
    radius = pen * OVERSAMPLE / 2
    for stroke in STROKES[letter]:
        points = [
            (
                snap(x * (width - pen), stroke) * OVERSAMPLE + radius,
                snap(y * (height - pen), stroke) * OVERSAMPLE + radius,
            )
            for x, y in stroke
        ]
        draw.line(points, fill=255, width=pen * OVERSAMPLE)
        for x, y in points:
            draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
    grey = image.reduce(OVERSAMPLE).tobytes()
    return ["".join(".#"[grey[y * width + x] > 127] for x in range(width)) for y in range(height)]


def snap(pixels: float, stroke: list[Point]) -> float:
    """Puts straight strokes on whole pixels, so that they keep the pen's width."""
    return round(pixels) if len(stroke) < 8 else pixels


def draw_font(blocks: Sequence[str], height: int, width: int, pen: int) -> str:
    """The text art, with a block of drawings for each string of letters."""
    lines = []
    for letters in blocks:
        glyphs = {letter: draw_glyph(letter, height, width, pen) for letter in letters}
        lines.append(" ".join(letter.ljust(len(rows[0])) for letter, rows in glyphs.items()).rstrip())
        lines += [*map(" ".join, zip(*glyphs.values(), strict=True)), ""]
    return "\n".join(lines)


def art_files() -> Iterator[tuple[str, str]]:
    """Each file's name and its text."""
    others = "".join(letter for letter in STROKES if letter not in DIGITS)
    for height, size in SIZES.items():
        # The largest size only ever shows lives.
        yield f"digits-{height}.txt", draw_font([DIGITS] if height > 44 else [DIGITS, others], height, *size)
    for height, size in NARROW_SIZES.items():
        yield f"narrow-{height}.txt", draw_font([DIGITS + SIGNS], height, *size)


if __name__ == "__main__":
    for name, art in art_files():
        (ART / name).write_text(art, encoding="utf-8")
