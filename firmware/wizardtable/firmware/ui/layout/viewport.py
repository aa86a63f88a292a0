"""The part of a panel that can be drawn on, and the positions that all layouts share."""

from functools import cache, lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import LEFT, LINE_HEIGHT, Item, Scene, label

MIN_HEIGHT = 64
# Where a list's first row is, and the distance from one row to the next.
ROW_Y, ROW_PITCH = 12, 10
_FOOTER_GAP, _HIGHLIGHT_MARGINS = 7, 4
# What the buttons do, such as "Ⓞ hit", the most useful first.
Hints = tuple[str, ...]


class Viewport:
    """The measurements of one size of panel. `standing` means that it is read from one side only."""

    def __init__(self, size: tuple[int, int], upside_down: bool = False, standing: bool = False) -> None:
        self.size, self.upside_down, self.standing = size, upside_down, standing
        # One column stays free for the shift against burn-in.
        self.width, self.height = size[0] - 1, size[1]
        self.area = Area(0, 0, self.width, self.height)
        self.is_wide = self.width > 3 * self.height
        self.is_tall = self.height >= 2 * MIN_HEIGHT
        self.centre = self.width // 2
        self.footer_y = self.height - LINE_HEIGHT
        # Layouts are designed for `MIN_HEIGHT`. Adding this to y centres them on a taller panel.
        self.y_offset = (self.height - MIN_HEIGHT) // 2
        self.rows = (self.footer_y - ROW_Y) // ROW_PITCH
        self.body = Area(0, ROW_Y - 1, self.width, self.footer_y - ROW_Y - 1)

    def band(self, top: int, height: int) -> Area:
        """A full-width area. `top` is as on a panel of `MIN_HEIGHT`."""
        return Area(0, top + self.y_offset, self.width, height)

    def heading(self, text: str) -> Scene:
        return [self.line(text, 1)] if text else []

    def line(self, text: str, y: int) -> Item:
        return label(text, self.centre, y, width=self.width)

    def footer(self, hints: Hints) -> Item:
        return self.line(_in_one_line(hints, self.width - _HIGHLIGHT_MARGINS), self.footer_y)

    def split_footer(self, hints: Hints) -> Scene:
        """A footer of two items, so that the first hint can be highlighted by itself."""
        step = TEXT.width(hints[0]) + _FOOTER_GAP
        rest = _in_one_line(hints[1:], self.width - _HIGHLIGHT_MARGINS - step)
        x = (self.width - step - TEXT.width(rest)) // 2
        return [label(hints[0], x, self.footer_y, LEFT), label(rest, x + step, self.footer_y, LEFT)]


def in_lines(hints: Hints, count: int, width: int) -> Hints:
    """The hints on at most `count` lines. Those left over share the last, which has this width."""
    rest = hints[count - 1 :]
    return (*hints[: count - 1], _in_one_line(rest, width)) if rest else hints


@lru_cache(maxsize=64)
def _in_one_line(hints: Hints, width: int) -> str:
    """Joins the hints. Where room is short the last is left out, but B first gets a picture for its word."""
    *first, last = hints
    lines = [gap.join(hints) for gap in ("    ", "  ")]
    if last.startswith("Ⓑ"):
        # With nothing after it, B would read as the end of the hint before: "A how B".
        brief = "Ⓑ✕" if " " in last else last
        lines += [" ".join(hints), *(gap.join((*first, brief)) for gap in ("  ", " "))]
    for line in lines:
        if TEXT.width(line) <= width:
            return line
    return _in_one_line(tuple(first), width) if first else last.partition(" ")[0]


# A viewport is a key in the layouts' caches, so equal arguments must give the same object.
viewport_for = cache(Viewport)
