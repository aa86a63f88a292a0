"""Layouts for making a choice: the cross, set-up's pages and the keyboard."""

from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.scene import (
    LEFT,
    MIDDLE,
    RIGHT,
    Area,
    Scene,
    highlight,
    label,
    paragraph,
    picture,
)
from wizardtable.firmware.ui.layout.seating import chairs
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import Arm, CarouselView, CrossView, KeyboardView, NumberView
from wizardtable.firmware.ui.words import SKULL, with_heart

_ARROWS = {"up": (0, 14), "down": (0, 45), "left": (-16, 27), "right": (16, 27)}


def cross(view: CrossView, viewport: Viewport) -> Scene:
    scene = (
        [label(view.centre, viewport.centre, viewport.y_offset + 25, font=DIGITS[14])] if view.centre else []
    )
    for direction, arm in view.arms.items():
        x, y = _ARROWS[direction]
        scene.append(picture(direction, viewport.centre + x, viewport.y_offset + y, text=direction))
        if direction == "up":
            scene += _top(arm, viewport)
        elif direction == "down":
            scene.append(viewport.line(arm.words, viewport.y_offset + 55 + 4 * viewport.is_tall))
        else:
            scene += _side(arm, viewport.centre + viewport.width // 3 * (1 if x > 0 else -1), viewport)
    return [*scene, label("Ⓑ back", 0, viewport.footer_y, LEFT)]


def _top(arm: Arm, viewport: Viewport) -> Scene:
    words = arm.words if arm.lives is None else f"{arm.words} {with_heart(arm.lives)}"
    if viewport.is_tall:
        return [
            picture(arm.picture, viewport.centre, 4, large=1),
            viewport.line(words, viewport.y_offset - 2),
        ]
    title = label(words, viewport.centre + 7, viewport.y_offset + 2)
    return [picture(arm.picture, title.area.x - 9, viewport.y_offset), title]


def _side(arm: Arm, centre: int, viewport: Viewport) -> Scene:
    font, y, is_roomy = (
        TITLE if viewport.is_wide else TEXT,
        viewport.y_offset,
        viewport.is_wide or viewport.is_tall,
    )
    width = font.width(arm.words)
    title = label(
        arm.words,
        max(0, min(centre - width // 2, viewport.width - width)),
        y + (13 if viewport.is_wide else 15),
        LEFT,
        font,
    )
    has_lives, down = arm.lives is not None, 5 * viewport.is_wide
    if not has_lives:
        return [title, picture(arm.picture, centre, y + 26 + down, large=1)]
    # Lives stand under the picture, or beside it on a wide panel.
    x, top = (centre + 18, y + 31) if viewport.is_wide else (centre, y + (52 if is_roomy else 39))
    scene = [title, picture(arm.picture, centre - 22 * viewport.is_wide, y + 26 + down, large=is_roomy)]
    if not arm.lives:
        return [*scene, picture("skull", x, top, large=is_roomy, text=SKULL)]
    lives = label(str(arm.lives), x - 4, top, font=DIGITS[22 if is_roomy else 14])
    return [*scene, lives, label("♥", lives.area.right + 2, top + 4, LEFT)]


def carousel(view: CarouselView, viewport: Viewport) -> Scene:
    x, y, large = viewport.centre, viewport.y_offset, 1 + viewport.is_tall
    picture_y, arrow_x, arrow_y, name_y = (11, 33, 17, 36) if view.title else (1, 43, 6, 34)
    font = TITLE if TITLE.width(unmarked(view.name)) <= viewport.width else TEXT
    return [
        *viewport.heading(view.title),
        picture("left", x - arrow_x, y + arrow_y, large=not view.title),
        picture(view.picture, x, y + picture_y - 16 * viewport.is_tall, large=large),
        picture("right", x + arrow_x, y + arrow_y, large=not view.title),
        label(view.name, x, y + name_y + 18 * viewport.is_tall, font=font, width=viewport.width),
        viewport.footer(view.keys),
    ]


def number(view: NumberView, viewport: Viewport) -> Scene:
    x, y = viewport.centre, viewport.y_offset
    right = x - (31 if view.pictures or view.chairs else 6)
    height = 36 if viewport.is_wide or viewport.is_tall else 32
    if view.chairs and viewport.is_tall:
        right, y, beside = x + 5, -3, chairs(view.chairs, Area(x - 45, 54, 91, 62), viewport)
    elif view.chairs:
        beside = chairs(view.chairs, Area(x - 6, 10, min(91, viewport.width - x + 6), 43), viewport)
    elif view.pictures:
        beside = [
            picture(one, x + 4 + at % 4 * 15, y + 19 + at // 4 * 15) for at, one in enumerate(view.pictures)
        ]
    else:
        beside = [paragraph(view.remark, Area(x + 11, y + 12, min(72, viewport.width - x - 11), 40))]
    return [
        *viewport.heading(view.title),
        label(str(view.number), right, y + 32 - height // 2, RIGHT, DIGITS[height]),
        picture("up", right + 5, y + 25, LEFT),
        picture("down", right + 5, y + 34, LEFT),
        *beside,
        viewport.footer(view.keys),
    ]


def keyboard(view: KeyboardView, viewport: Viewport) -> Scene:
    tail = f"{view.typed}_"
    while TEXT.width(tail) > viewport.width - 15:
        tail = tail[1:]
    scene = [picture(view.picture, 0, 0, LEFT), label(tail, 15, 3, LEFT)]
    across, down = viewport.width // len(view.letters[0]), (viewport.footer_y - 17) // len(view.letters)
    for row, letters in enumerate(view.letters):
        for column, letter in enumerate(letters):
            x, y = across * column + across * 3 // 4, 5 + down * row + (down + 12) // 2
            is_chosen = (row, column) == view.cursor
            scene.append(
                highlight(letter, x, y, MIDDLE) if is_chosen else label(letter, x, y)._replace(text="")
            )
    return [*scene, viewport.footer(view.keys)]
