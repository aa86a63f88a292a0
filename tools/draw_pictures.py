"""Draws the large pictures from curves, and saves them as text art.

python -m tools.draw_pictures
"""

import math

from PIL import Image, ImageDraw, ImageOps

from wizardtable.firmware.drawing.sprites import ART

Point = tuple[float, float]

SIZES = (24, 48)
GRID = 24
OVERSAMPLE = 16

# Steps on a 24 by 24 grid, divided by semicolons:
#   fill, cut     light or darken a shape: the width of a round pen that outlines it, then its points
#   line, groove  the same for an open stroke; a single point is a dot
#   mirror        copies the left half to the right, so that the two match to the pixel
# A point marked ~ bends the path towards itself. A step that begins with a size is for that size only.
PICTURES = {
    "star": """
        fill 2 12,1 8.6,8.2 1,9.2 6.6,14.8 4.6,23 12,18.8;
        24 groove 2 10,11; 24 groove 2 10,15 ~10.6,16.2 12,16.1;
        48 groove 2 10,11 10,12; 48 groove 1 9.5,14.8 ~10.4,16.6 12,16.5; mirror""",
    "moon": """
        fill 1 11,0.5 ~5,1.4 ~0.5,6 0.5,12 ~0.5,18.4 ~5.6,23.5 12,23.5 ~17.6,23.5 ~22,20 23.5,14.5
            ~14,23 ~1.5,12 11,0.5""",
    "cat": """
        fill 1 12,5.5 8.5,5.5 ~5.5,1.5 2,0.5 ~1,5 1.8,9.5 ~-1.8,17 ~2,23.7 12,23.5;
        24 groove 4 7,12; 24 groove 2 12,16 12,18 10,20 9,20 7.6,18.6; 24 groove 2 0,16 3,16;
        48 cut 1 3.8,3.6 5.8,5.7 3.8,7.2; 48 groove 4 7,11.5 7,12.5; 48 line 1 7.5,11;
        48 cut 0.6 10.4,15.2 12,15.2 12,17; 48 groove 1 12,17 ~12,20.4 ~9,21 8,18.6;
        48 groove 1 0,15.5 4,16.2; 48 groove 1 1,19.4 4.6,18.2; mirror""",
    "potion": """
        fill 2 12,1 8,1 8,2 12,2; line 2 9,2 9,7.6 ~0,11.5 ~1,22 9,23 12,23;
        fill 0 12,14 3.5,14 ~3,22 9,23 12,23; mirror;
        groove 3.6 9,18; groove 2 15,20; 48 groove 1.5 16.75,16.75;
        line 2 13,11; 48 line 1 11.5,8.5; 48 line 1 12.5,5.5; 48 line 1.5 9.25,12.25""",
    "apple": """
        fill 0 12,8 ~6,3.5 ~0.6,7 1,13.5 ~1.4,20 ~6,26 12,23; mirror;
        line 2 12,8 ~12,4 10,1.6; fill 0 13.4,4.6 ~14,0 ~17,-0.4 21,0.2 ~20,4 ~17,5 13.4,4.6;
        groove 2 7.4,10 ~4.6,11 5,15""",
    "rabbit": """
        fill 0 6,12 ~2,5 ~3,0 6,0 ~10,0 ~11,5 10.6,12; fill 0 12,9.6 ~5,9.6 ~2,14 2,18 ~2,22 ~7,24 12,24;
        24 groove 2 6.8,4 7.2,7; 24 groove 2 8,13 8,14; 24 groove 2 12,17 12,19 10,21 9,21 7.6,19.6;
        48 groove 1.5 6.4,3.2 7.6,8.6; 48 groove 2 8,14 8,15; 48 cut 1 11,17 12,17 12,18;
        48 groove 1 12,18 ~12,21.4 ~9.4,21.6 8.5,19.4; mirror""",
    "crown": """
        fill 0 12,2 ~10,9 7.6,11 ~5,10 3,6 1,5 3,19 12,19; line 4 12,2; line 4 2,5;
        fill 2 4,22 4,23 12,23 12,22; cut 0 12,11.4 9.6,14.4 12,17.4;
        groove 2 6,15; mirror""",
    "skull": """
        fill 0 12,0 ~5,0 ~1,4 1,10.5 ~1,16 ~3,18 6,18.4 6,22 ~6,24 8,24 12,24;
        groove 6 7,11; 48 line 1.5 7.75,10.25; cut 0.6 12,14.6 10.5,17.4 12,17.4;
        24 groove 2 10,21 10,24; 48 groove 1 9,21 9,24; 48 groove 1 12,21 12,24; mirror""",
    "trophy": """
        fill 0 12,0 5,0 5,6 ~5,12 ~8,14 10,15 10,18 ~10,20 7,20 12,21;
        line 2 5,3 1,3 ~0.6,10 7,11.6; fill 2 6,22 6,23 12,23 12,22; line 2 8,21 12,21;
        cut 0.4 12,3 10.9,5.6 8.2,5.8 10.2,7.7 9.6,10.5 12,9; mirror""",
    # At 24 pixels there is room for only three fingers with gaps that show.
    "hands": """
        24 fill 2 1,10 7,10 7,19 3,19 1,16; 24 line 2 1,4 1,10; 24 line 2 5,1 5,10;
        24 line 2 9,3 9,8 7,10; 24 line 2.4 6.4,18.6 9.9,14.4; 24 fill 0 2,22 8,22 8,24 2,24;
        48 fill 2 1,12 7.4,12 7,17 7,19 3,19 1.6,16; 48 line 2 1,6 1,13 ~1,17 3,19;
        48 line 2 3.5,2.5 3.5,12; 48 line 2 6,1 6,12; 48 line 2 8.5,3 8.5,9 7.4,13;
        48 line 2.2 7,18.8 ~10,17 10.4,13.4; 48 fill 0 2,21 8,21 8,24 2,24; mirror""",
    "shield": """
        fill 0 12,0 ~7,3 1,2.6 1,10 ~1,19 12,24.4; mirror;
        cut 0 12,3 ~8,5 3,5 3,11 12,11; cut 0 12,11 21,11 ~20.4,17.6 12,21.8""",
    # A long stick and no face, so that it is not the star player.
    "wand": """
        line 3 1.5,22.5 16,8; 48 groove 1 3,18 6,21;
        fill 1 17,0.5 18.7,4.7 23.3,5.1 19.8,8.1 20.9,12.5 17,10.1 13.1,12.5 14.2,8.1 10.7,5.1 15.3,4.7;
        fill 0 4.5,2 ~5,6 9,6.5 ~5,7 4.5,11 ~4,7 0,6.5 ~4,6 4.5,2;
        fill 0 17.5,15 ~18,19 22,19.5 ~18,20 17.5,24 ~17,20 13,19.5 ~17,19 17.5,15""",
    "flame": """
        fill 0.6 12,0.2 ~13,5 ~8,6 8,11 ~6,9.6 5,6.4 ~0,14 ~0.6,23.7 12,23.7
            ~23,23.7 ~24,15 21,7.6 ~20,10.4 17.2,12 ~18.6,6 ~16,2 12,0.2;
        cut 0.4 13,11.6 ~11,13.4 11,17 ~9.4,16.6 8,15 ~5.6,23.6 ~17.6,23.6 16.2,17
            ~15.4,14.6 ~13.4,14 13,11.6""",
    "comet": """
        fill 0.6 16,4.3 ~12,4 ~8,5 3,2.6 ~3.6,6 7,8 ~4,10 ~3,9.4 0,10.2 ~2,11.6 ~2,14.6 6.4,15.4
            ~5,18 ~3,19 1.6,19.8 ~7,21.4 ~11,19.6 16,19.7;
        line 16 16,12; groove 12 16,12;
        cut 0.4 16,6.2 ~13,6.2 9,7 11,9.4 ~9,11.4 6,11.6 ~8,13.6 10.6,14.4 8.6,17.2 ~13,17.8 16,17.8;
        line 8 16,12; fill 0.6 7,0.3 ~15,-0.6 ~15,3.4 7,0.3; fill 0.6 6,23.7 ~14,24.6 ~14,21 6,23.7""",
}


def curve(words: list[str]) -> list[Point]:
    """A Bézier curve from each plain point to the next, by way of the marked ones between."""
    points: list[Point] = []
    span: list[complex] = []
    for word in words:
        span.append(complex(*map(float, word.lstrip("~").split(","))))
        if not word.startswith("~"):
            last = len(span) - 1
            for along in (step / 32 for step in range(33)):
                weights = (math.comb(last, i) * along**i * (1 - along) ** (last - i) for i in range(last + 1))
                point = sum(weight * pull for weight, pull in zip(weights, span, strict=True))
                points.append((point.real, point.imag))
            span = span[-1:]
    return points


def draw_step(image: Image.Image, words: list[str]) -> None:
    if words == ["mirror"]:
        half = image.width // 2
        image.paste(ImageOps.mirror(image.crop((0, 0, half, image.height))), (half, 0))
        return
    verb, pen, *path = words
    ink = {"fill": 255, "line": 255, "cut": 0, "groove": 0}[verb]
    scale = image.width / GRID
    radius = float(pen) * scale / 2
    points = [(round(x * scale), round(y * scale)) for x, y in curve(path)]
    draw = ImageDraw.Draw(image)
    if verb in ("fill", "cut"):
        draw.polygon(points, fill=ink)
        points.append(points[0])
    if radius:
        draw.line(points, fill=ink, width=round(2 * radius))
        for x, y in points:
            draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=ink)


def draw_picture(name: str, size: int) -> list[str]:
    image = Image.new("L", (size * OVERSAMPLE, size * OVERSAMPLE))
    for step in PICTURES[name].split(";"):
        words = step.split()
        if not words[0].isdigit():
            draw_step(image, words)
        elif int(words[0]) == size:
            draw_step(image, words[1:])
    grey = image.reduce(OVERSAMPLE).tobytes()
    return ["".join(".#"[grey[y * size + x] > 127] for x in range(size)) for y in range(size)]


def draw_sheet(size: int) -> str:
    pictures = {name: draw_picture(name, size) for name in PICTURES}
    # As many side by side as fit an editor's window.
    across = 100 // size
    blocks = []
    for first in range(0, len(pictures), across):
        names = list(pictures)[first : first + across]
        header = " ".join(name.ljust(size) for name in names).rstrip()
        rows = [" ".join(pictures[name][y] for name in names) for y in range(size)]
        blocks.append("\n".join([header, *rows, ""]))
    return "\n".join(blocks)


if __name__ == "__main__":
    for size in SIZES:
        (ART / f"pictures-{size}.txt").write_text(draw_sheet(size), encoding="utf-8")
