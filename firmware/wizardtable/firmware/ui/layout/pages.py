"""Layouts that are mostly text: lists, pages, signs and headlines."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import TEXT, TITLE
from wizardtable.firmware.drawing.scene import LEFT, RIGHT, Scene, bar, highlight, label, paragraph, picture
from wizardtable.firmware.ui.layout.viewport import ROW_PITCH, ROW_Y, Hints, Viewport
from wizardtable.firmware.ui.views import HeadlineView, ListView, PageView, SignView


def listing(view: ListView, hints: Hints, viewport: Viewport) -> Scene:
    scene = viewport.heading(view.title)
    has_icons = view.lines and view.lines[0].icon
    right = viewport.width - 6
    total = len(view.lines)
    first = max(0, min(view.first, total - viewport.rows))
    for index, line in enumerate(view.lines[first : first + viewport.rows]):
        words, icon, value = line.words, line.icon, line.value
        x, y = 13 if has_icons or icon else 2, ROW_Y + index * ROW_PITCH
        value_width = TEXT.width(value) + 4 if value else 0
        room = right - x - value_width
        if icon:
            scene.append(picture(icon, 0, y, LEFT))
        is_chosen = first + index == view.cursor
        scene.append(
            highlight(words, x, y, LEFT, room) if is_chosen else label(words, x, y, LEFT, TEXT, room)
        )
        if value:
            scene.append(label(value, viewport.width - 5, y, RIGHT))
    if total > viewport.rows:
        # The scroll bar.
        track = viewport.rows * ROW_PITCH
        length = max(4, track * viewport.rows // total)
        top = ROW_Y - 1 + (track - length) * first // (total - viewport.rows)
        scene.append(bar(Area(viewport.width - 2, top, 2, length)))
    return [*scene, viewport.footer(hints)]


def page(view: PageView, hints: Hints, viewport: Viewport) -> Scene:
    rule = [bar(Area(0, 10, viewport.width, 1))] if view.book else []
    words = paragraph(view.words, viewport.body._replace(y=viewport.body.y + len(rule)))
    return [*viewport.heading(view.title), *rule, words, viewport.footer(hints)]


def sign(view: SignView, hints: Hints, viewport: Viewport) -> Scene:
    picture_y, top = (2, 19) if hints else (9, 28)
    large = 1
    if viewport.is_tall:
        picture_y, large = picture_y - 18, 2
    return [
        picture(view.picture, viewport.centre, viewport.y_offset + picture_y, large=large),
        paragraph(view.words, viewport.band(top, 52 - top)),
        *([viewport.footer(hints)] if hints else []),
    ]


def headline(view: HeadlineView, hints: Hints, viewport: Viewport) -> Scene:
    y, top = (14, 32) if view.title else (2, 20)
    return [
        *viewport.heading(view.title),
        label(view.headline, viewport.centre, viewport.y_offset + y, font=TITLE),
        paragraph(view.words, viewport.band(top, 52 - top)),
        *viewport.split_footer(hints),
    ]
