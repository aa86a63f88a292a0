"""The room on a panel, and the places that all layouts share."""

from collections.abc import Sequence
from functools import cache

from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import LEFT, LINE, Area, Item, Scene, label

MIN_HEIGHT = 64
ROW_Y, ROW_PITCH = 12, 10


class Viewport:
    """What can be drawn on, for a panel of this size. A standing one has a single reader."""

    def __init__(self, size: tuple[int, int], upside_down: bool = False, standing: bool = False) -> None:
        self.size, self.upside_down, self.standing = size, upside_down, standing
        # One column stays free for the shift against burn-in.
        self.width, self.height = size[0] - 1, size[1]
        self.area = Area(0, 0, self.width, self.height)
        self.is_wide, self.is_tall = self.width > 3 * self.height, self.height >= 2 * MIN_HEIGHT
        self.centre = self.width // 2
        self.footer_y = self.height - LINE
        # What is laid out for the lowest panel stands this much further down on a higher one.
        self.y_offset = (self.height - MIN_HEIGHT) // 2
        self.rows = (self.footer_y - ROW_Y) // ROW_PITCH
        self.body = Area(0, ROW_Y - 1, self.width, self.footer_y - ROW_Y - 1)

    def band(self, top: int, height: int) -> Area:
        return Area(0, top + self.y_offset, self.width, height)

    def heading(self, text: str) -> Scene:
        return [self.line(text, 1)] if text else []

    def line(self, text: str, y: int) -> Item:
        return label(text, self.centre, y, width=self.width)

    def footer(self, text: str) -> Item:
        return self.line(text, self.footer_y)

    def split_footer(self, keys: Sequence[str]) -> Scene:
        """A footer whose first part can light up by itself."""
        (first, rest), gap = keys, 7
        x = (self.width - TEXT.width(first) - gap - TEXT.width(rest)) // 2
        return [
            label(first, x, self.footer_y, LEFT),
            label(rest, x + TEXT.width(first) + gap, self.footer_y, LEFT),
        ]


# Layouts cache by the glass, so there is one of each kind.
viewport_for = cache(Viewport)
