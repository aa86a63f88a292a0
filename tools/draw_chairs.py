"""Draws each round screen as it looks from each chair, 60 cm away, to judge what can be read.

python -m tools.draw_chairs
"""

import math

from PIL import Image, ImageFilter

from tools.draw_gallery import GLOW, PICTURES, take
from tools.gallery import MOMENTS, ROUND

# The 1.3 inch panel, seen from 45 degrees above the table. A pixel is the minute of arc that an eye resolves.
PITCH_MM, DISTANCE_MM, SLANT = 0.23, 600, math.sin(math.radians(45))
MINUTES_A_PIXEL = math.degrees(PITCH_MM / DISTANCE_MM) * 60
OVERSAMPLE, SIDE = 4, 146


def seen_from(chair: int, picture: Image.Image) -> Image.Image:
    square = Image.new("L", (SIDE, SIDE), 40)
    square.paste(picture.convert("L"), ((SIDE - picture.width) // 2, (SIDE - picture.height) // 2))
    large = square.resize((SIDE * OVERSAMPLE,) * 2, Image.Resampling.NEAREST)
    turned = large.rotate((chair - 0.5) * 360 / 7 - 180, Image.Resampling.BILINEAR, fillcolor=40)
    size = round(SIDE * MINUTES_A_PIXEL), round(SIDE * MINUTES_A_PIXEL * SLANT)
    return turned.resize(size, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(0.8))


if __name__ == "__main__":
    rows = [
        [seen_from(chair, take(shot)) for chair in range(1, 8)]
        for shot in (*ROUND[3:], *MOMENTS[:4], MOMENTS[5])
    ]
    width, height = rows[0][0].size
    sheet = Image.new("RGB", (7 * width, len(rows) * height))
    for y, row in enumerate(rows):
        for x, seen in enumerate(row):
            sheet.paste(GLOW, (x * width, y * height), seen)
    sheet.quantize(16).save(PICTURES / "chairs.png", optimize=True)
