"""Layouts that fill the panel with one fact: a verdict or the clock."""

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.scene import Scene, label, paragraph, picture
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import ClockView, VerdictView


def verdict(view: VerdictView, viewport: Viewport) -> Scene:
    left = viewport.centre + 8 - 8 * len(view.pictures)
    return [
        paragraph(view.reason, viewport.band(0, 19)),
        *(
            picture(name, left + 16 * index, viewport.y_offset + 21)
            for index, name in enumerate(view.pictures)
        ),
        paragraph(view.result, viewport.band(34, 19)),
        viewport.footer(view.keys),
    ]


def clock(view: ClockView, viewport: Viewport) -> Scene:
    height = 44 if viewport.is_wide or viewport.is_tall else 36
    face = label(view.face, viewport.centre, viewport.y_offset + 31 - height // 2, font=DIGITS[height])
    return [*viewport.heading(view.title), face, *viewport.split_footer(view.keys)]
