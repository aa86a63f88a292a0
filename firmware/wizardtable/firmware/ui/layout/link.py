"""Share's link, as a QR code and in writing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import Area, Item, Scene, joined, label, paragraph, place
from wizardtable.firmware.drawing.sprites import from_rows
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import LinkView

_QUIET_MODULES = 3


def link(view: LinkView, viewport: Viewport) -> Scene:
    if not view.code:
        words = _in_writing(view.link, viewport.centre, viewport.y_offset + 13, viewport.width)
        return [*viewport.heading(view.title), words, viewport.footer("    ".join(view.keys))]
    code = _code(view.code, viewport.y_offset)
    side = _beside(code, viewport)
    x, keys = side.x + side.width // 2, enumerate(reversed(view.keys))
    return [
        code,
        _in_writing(view.link, x, side.y + 1, side.width),
        *reversed([label(key, x, side.y + 55 - 11 * up) for up, key in keys]),
    ]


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
    return place(from_rows([row for row in (*blank, *rows, *blank) for _ in range(2)]), 0, y, text="QR code")


def _in_writing(link: str, x: int, y: int, width: int) -> Item:
    """Four lines at most, broken between the address's numbers and in the middle of the token."""
    address, token = link.removeprefix("HTTP://").split("/")
    lines = [""]
    for piece in re.findall(r"[^.:]*[.:]|.+", f"{address}/"):
        if TEXT.width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    lines += [token] if TEXT.width(token) <= width else [token[:7], token[7:]]
    return joined([label(line, x, y + 10 * row) for row, line in enumerate(lines)], link)
