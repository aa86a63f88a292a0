"""Share's link and its Wi-Fi, each as a QR code and in writing."""

import re
from collections.abc import Sequence
from functools import lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import TEXT
from wizardtable.firmware.drawing.scene import LINE_HEIGHT, Item, Scene, joined, label, paragraph, place
from wizardtable.firmware.drawing.sprites import from_rows
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.layout.viewport import MIN_HEIGHT, Hints, Viewport, in_lines
from wizardtable.firmware.ui.views import LinkView, WifiView
from wizardtable.firmware.ui.words import QR_CODE

# Scanners need a blank margin round a code. A larger code gets as much of this as the panel has room for.
_MARGIN = 6


def link(view: LinkView, hints: Hints, viewport: Viewport) -> Scene:
    if not view.code:
        words = _in_writing(view.link, viewport.centre, viewport.y_offset + 13, viewport.width)
        return [*viewport.heading(view.title), words, viewport.footer(hints)]
    code = _code(view.code, viewport, _(QR_CODE))
    side = _beside(code, viewport)
    x = side.x + side.width // 2
    lines = in_lines(hints, 3, side.width)
    top = side.y + MIN_HEIGHT - LINE_HEIGHT * len(lines)
    below = [label(line, x, top + LINE_HEIGHT * row) for row, line in enumerate(lines)]
    return [code, _in_writing(view.link, x, side.y, side.width), *below]


def wifi(view: WifiView, hints: Hints, viewport: Viewport) -> Scene:
    code = [_code(view.code, viewport, _(QR_CODE))] if view.code else []
    side = _beside(code[0], viewport) if code else viewport.band(0, MIN_HEIGHT)
    lines = zip(
        (*view.name, *view.password, *in_lines(hints, 1, side.width)), (1, 11, 26, 36, 55), strict=True
    )
    x = side.x + side.width // 2
    return [*code, *(label(text, x, side.y + y, width=side.width) for text, y in lines)]


def with_notice(scene: Scene, text: str, viewport: Viewport) -> Scene:
    return [scene[0], paragraph(text, _beside(scene[0], viewport))]


def _beside(code: Item, viewport: Viewport) -> Area:
    return viewport.band(0, MIN_HEIGHT)._replace(
        x=code.area.width + 2, width=viewport.width - code.area.width - 2
    )


@lru_cache(maxsize=2)
def _code(squares: Sequence[Sequence[bool]], viewport: Viewport, text: str) -> Item:
    """A QR code, dark on light, at two pixels a square."""
    margin = min(_MARGIN, (MIN_HEIGHT - 2 * len(squares)) // 2)
    edge = "#" * margin
    rows = [
        edge + "".join(".." if dark else "##" for dark in row) + edge for row in squares for _half in range(2)
    ]
    blank = ["#" * len(rows[0])] * margin
    return place(from_rows([*blank, *rows, *blank]), 0, viewport.y_offset, text=text)


def _in_writing(link: str, x: int, y: int, width: int) -> Item:
    """The link as text in up to four lines, broken between the address's numbers and halfway in the token."""
    address, token = link.removeprefix("HTTP://").split("/")
    lines = [""]
    for piece in re.findall(r"[^.:]*[.:]|.+", f"{address}/"):
        if TEXT.width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    half = len(token) // 2
    lines += [token] if TEXT.width(token) <= width else [token[:half], token[half:]]
    return joined([label(line, x, y + LINE_HEIGHT * row) for row, line in enumerate(lines)], link)
