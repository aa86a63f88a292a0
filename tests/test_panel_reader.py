"""The tests' own reader of panels, tried on pictures that the firmware did not lay out."""

import pytest
from PIL import Image, ImageDraw

from tests.panel_reader import TURNS, Number, Picture, read_panel, read_wizards
from tests.shapes import ART, read_art

FONTS = {int(path.stem.removeprefix("digits-")): read_art(path) for path in ART.glob("digits-*.txt")}
PICTURES = read_art(ART / "pictures.txt")


def stamp(image, x, y, *drawings, ink=255):
    """Draws them side by side, and gives their width."""
    rows = ["..".join(parts) for parts in zip(*drawings, strict=True)]
    spots = [(x + dx, y + dy) for dy, row in enumerate(rows) for dx, mark in enumerate(row) if mark == "#"]
    ImageDraw.Draw(image).point(spots, ink)
    return len(rows[0])


@pytest.mark.parametrize("faces", TURNS)
@pytest.mark.parametrize("height", sorted(FONTS))
def test_every_digit_is_read_at_every_size_from_every_edge(height, faces):
    for text in ("10", "23", "45", "78", "6", "9"):
        image = Image.new("1", (256, 96))
        stamp(image, 0, 0, PICTURES["cat"])
        stamp(image, 12, 0, *(FONTS[height][digit] for digit in text))
        [(wizard, number)] = read_wizards(image.rotate(-TURNS[faces], expand=True))
        assert (wizard.name, wizard.faces) == ("cat", faces)
        assert (number.text, number.height, number.faces) == (text, height, faces)


def test_a_dark_9_is_read_with_its_dot_and_boxes_are_in_the_panels_pixels():
    image = Image.new("1", (128, 128))
    ImageDraw.Draw(image).rectangle((30, 40, 80, 90), 255)
    width = stamp(image, 40, 50, FONTS[22]["9"], ink=0)
    stamp(image, 41 + width, 69, ["###"] * 3, ink=0)
    stamp(image, 0, 114, PICTURES["skull"])
    assert read_panel(image.rotate(90)) == (
        (Number("9", (50, 84 - width, 22, width + 4), 22, "right", dark=True, dotted=True),),
        (Picture("skull", (114, 113, 14, 15), "right"),),
    )


def test_a_digit_with_one_wrong_pixel_is_not_read():
    image = Image.new("1", (128, 64))
    stamp(image, 5, 5, FONTS[22]["7"])
    assert [number.text for number in read_panel(image).numbers] == ["7"]
    image.putpixel((8, 6), 0)
    assert not read_panel(image).numbers
