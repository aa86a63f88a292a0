"""Layouts for making a choice: the cross, set-up's pages and the keyboard."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT, TITLE
from wizardtable.firmware.drawing.numbers import digits_for
from wizardtable.firmware.drawing.scene import (
    CENTRE,
    LEFT,
    RIGHT,
    Scene,
    highlight,
    label,
    paragraph,
    picture,
)
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.layout.seating import chairs
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.views import Arm, CarouselView, CrossView, KeyboardView, NumberView
from wizardtable.firmware.ui.words import DIRECTION_NAMES, SKULL, with_heart

# Where each arrow of the cross is: x from the centre, and y.
_ARROWS = {"up": (0, 14), "down": (0, 45), "left": (-16, 27), "right": (16, 27)}


def cross(view: CrossView, hints: Hints, viewport: Viewport) -> Scene:
    scene = (
        [label(view.centre, viewport.centre, viewport.y_offset + 25, font=DIGITS[14])] if view.centre else []
    )
    for direction, arm in view.arms.items():
        x, y = _ARROWS[direction]
        name = _(DIRECTION_NAMES[direction])
        scene.append(picture(direction, viewport.centre + x, viewport.y_offset + y, text=name))
        if direction == "up":
            scene += _top(arm, viewport)
        elif direction == "down":
            scene.append(viewport.line(arm.words, viewport.y_offset + (59 if viewport.is_tall else 55)))
        else:
            reach = viewport.width // 3
            scene += _side(arm, viewport.centre + (reach if direction == "right" else -reach), viewport)
    return [*scene, label(hints[-1], 0, viewport.footer_y, LEFT)]


def _top(arm: Arm, viewport: Viewport) -> Scene:
    words = arm.words if arm.lives is None else f"{arm.words} {with_heart(arm.lives)}"
    if viewport.is_tall:
        # The flame is taller than the other pictures.
        top = min(4, viewport.y_offset - 4 - picture(arm.picture, viewport.centre, 0, large=1).area.bottom)
        return [
            picture(arm.picture, viewport.centre, top, large=1),
            viewport.line(words, viewport.y_offset - 2),
        ]
    title = label(words, viewport.centre + 7, viewport.y_offset + 2)
    return [picture(arm.picture, title.area.x - 9, viewport.y_offset), title]


def _side(arm: Arm, centre: int, viewport: Viewport) -> Scene:
    y, is_wide = viewport.y_offset, viewport.is_wide
    is_roomy = is_wide or viewport.is_tall
    font, title_y, picture_y = (TITLE, y + 13, y + 31) if is_wide else (TEXT, y + 15, y + 26)
    width = font.width(arm.words)
    title_x = max(0, min(centre - width // 2, viewport.width - width))
    title = label(arm.words, title_x, title_y, LEFT, font)
    if arm.lives is None:
        large = picture(arm.picture, centre, picture_y, large=1)
        is_clear = large.area.bottom <= viewport.footer_y
        return [title, large if is_clear else picture(arm.picture, centre, picture_y)]
    # Lives stand under the picture, or beside it on a wide panel.
    if is_wide:
        picture_x, x, top = centre - 22, centre + 18, y + 31
    else:
        picture_x, x, top = centre, centre, y + (52 if is_roomy else 39)
    scene = [title, picture(arm.picture, picture_x, picture_y, large=is_roomy)]
    if not arm.lives:
        return [*scene, picture("skull", x, top, large=is_roomy, text=SKULL)]
    lives = label(str(arm.lives), x - 4, top, font=DIGITS[22 if is_roomy else 14])
    return [*scene, lives, label("♥", lives.area.right + 2, top + 4, LEFT)]


def carousel(view: CarouselView, hints: Hints, viewport: Viewport) -> Scene:
    x, y, large = viewport.centre, viewport.y_offset, 1
    picture_y, arrow_x, arrow_y, name_y = (11, 33, 17, 36) if view.title else (1, 43, 6, 34)
    if viewport.is_tall:
        large, picture_y, name_y = 2, picture_y - 16, name_y + 18
    font = TITLE if TITLE.width(unmarked(view.name)) <= viewport.width else TEXT
    return [
        *viewport.heading(view.title),
        picture("left", x - arrow_x, y + arrow_y, large=not view.title),
        picture(view.picture, x, y + picture_y, large=large),
        picture("right", x + arrow_x, y + arrow_y, large=not view.title),
        label(view.name, x, y + name_y, font=font, width=viewport.width),
        viewport.footer(hints),
    ]


def number(view: NumberView, hints: Hints, viewport: Viewport) -> Scene:
    x, y = viewport.centre, viewport.y_offset
    right = x - (31 if view.pictures or view.chairs else 6)
    height = 36 if viewport.is_wide or viewport.is_tall else 32
    if view.chairs and viewport.is_tall:
        right, y = x + 5, -3
        beside = chairs(view.chairs, Area(x - 45, 54, 91, 62), viewport)
    elif view.chairs:
        beside = chairs(view.chairs, Area(x - 6, 10, min(91, viewport.width - x + 6), 43), viewport)
    elif view.pictures:
        beside = []
        for index, name in enumerate(view.pictures):
            row, column = divmod(index, 4)
            beside.append(picture(name, x + 4 + 15 * column, y + 19 + 15 * row))
    else:
        beside = [paragraph(view.remark, Area(x + 11, y + 12, min(72, viewport.width - x - 11), 40))]
    return [
        *viewport.heading(view.title),
        label(str(view.number), right, y + 32 - height // 2, RIGHT, digits_for(str(view.number), height)),
        picture("up", right + 5, y + 25, LEFT),
        picture("down", right + 5, y + 34, LEFT),
        *beside,
        viewport.footer(hints),
    ]


def keyboard(view: KeyboardView, hints: Hints, viewport: Viewport) -> Scene:
    tail = f"{view.typed}_"
    while TEXT.width(tail) > viewport.width - 15:
        tail = tail[1:]
    scene = [picture(view.picture, 0, 0, LEFT), label(tail, 15, 3, LEFT)]
    key_width = viewport.width // len(view.letters[0])
    key_height = (viewport.footer_y - 17) // len(view.letters)
    for row, letters in enumerate(view.letters):
        y = 5 + key_height * row + (key_height + 12) // 2
        for column, letter in enumerate(letters):
            x = key_width * column + key_width * 3 // 4
            if (row, column) == view.cursor:
                scene.append(highlight(letter, x, y, CENTRE))
            else:
                # A screen reader is told only the letter at the cursor.
                scene.append(label(letter, x, y)._replace(text=""))
    return [*scene, viewport.footer(hints)]
