"""Share's link, as a QR code and in writing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import Item, Scene, joined, label, paragraph, place
from wizardtable.firmware.drawing.sprites import from_rows
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.setup_views import LinkView
from wizardtable.firmware.ui.words import QR_CODE

# A module is one square of a QR code. Scanners need a blank margin of a few.
_QUIET_MODULES = 3


def link(view: LinkView, viewport: Viewport) -> Scene:
    if not view.code:
        words = _in_writing(view.link, viewport.centre, viewport.y_offset + 13, viewport.width)
        return [*viewport.heading(view.title), words, viewport.footer("    ".join(view.keys))]
    code = _code(view.code, viewport.y_offset)
    side = _beside(code, viewport)
    x = side.x + side.width // 2
    first_key_y = side.y + 55 - 11 * (len(view.keys) - 1)
    keys = [label(key, x, first_key_y + 11 * row) for row, key in enumerate(view.keys)]
    return [code, _in_writing(view.link, x, side.y + 1, side.width), *keys]


def with_notice(scene: Scene, text: str, viewport: Viewport) -> Scene:
    return [scene[0], paragraph(text, _beside(scene[0], viewport))]


def _beside(code: Item, viewport: Viewport) -> Area:
    return code.area._replace(x=code.area.width + 2, width=viewport.width - code.area.width - 2)


@lru_cache(maxsize=1)
def _code(modules: Sequence[Sequence[bool]], y: int) -> Item:
    """Dark on light, two pixels a module."""
    margin = "##" * _QUIET_MODULES
    rows = [margin + "".join(".." if dark else "##" for dark in row) + margin for row in modules]
    blank = ["#" * len(rows[0])] * _QUIET_MODULES
    doubled_rows = [row for row in (*blank, *rows, *blank) for _ in range(2)]
    return place(from_rows(doubled_rows), 0, y, text=QR_CODE)


def _in_writing(link: str, x: int, y: int, width: int) -> Item:
    """Four lines at most, broken between the address's numbers and in the middle of the token."""
    address, token = link.removeprefix("HTTP://").split("/")
    lines = [""]
    for piece in re.findall(r"[^.:]*[.:]|.+", f"{address}/"):
        if TEXT.width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    half = len(token) // 2
    lines += [token] if TEXT.width(token) <= width else [token[:half], token[half:]]
    return joined([label(line, x, y + 10 * row) for row, line in enumerate(lines)], link)
