"""Layouts that fill the panel with one thing: a verdict, the clock, or a count of cards."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import DIGITS, TITLE
from wizardtable.firmware.drawing.scene import LEFT, Scene, big_picture, frame, label, paragraph, picture
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.views import CardCountView, ClockView, VerdictView


def verdict(view: VerdictView, hints: Hints, viewport: Viewport) -> Scene:
    left = viewport.centre + 8 - 8 * len(view.pictures)
    return [
        paragraph(view.reason, viewport.band(0, 19)),
        *(
            picture(name, left + 16 * index, viewport.y_offset + 21)
            for index, name in enumerate(view.pictures)
        ),
        paragraph(view.result, viewport.band(34, 19)),
        viewport.footer((view.remark, *hints) if view.remark else hints),
    ]


def clock(view: ClockView, hints: Hints, viewport: Viewport) -> Scene:
    height = 44 if viewport.is_wide or viewport.is_tall else 36
    face = label(view.face, viewport.centre, viewport.y_offset + 31 - height // 2, font=DIGITS[height])
    return [*viewport.heading(view.title), face, *viewport.split_footer(hints)]


def card_count(view: CardCountView, hints: Hints, viewport: Viewport) -> Scene:
    x, y = viewport.centre, viewport.y_offset
    return [
        *viewport.heading(view.question),
        frame(Area(x - 60, y + 12, 30, 40))._replace(is_shape=True),
        big_picture(view.picture, 24, x - 57, y + 20),
        label("?", x - 26, y + 25, LEFT, TITLE),
        label("0", x - 10, y + 14, LEFT, DIGITS[36]),
        picture("up", x + 11, y + 29, LEFT),
        label(hints[0], x + 44, y + 28),
        viewport.footer(hints[1:]),
    ]
