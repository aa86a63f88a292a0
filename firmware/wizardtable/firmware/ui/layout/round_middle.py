"""What stands among the numbers in the round view: a ball, the pot, the clock or cards to draw."""

import math
from functools import lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fonts import DIGITS, TITLE
from wizardtable.firmware.drawing.numbers import facing_number, number_width
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import (
    LEFT,
    Item,
    Scene,
    bar,
    card_backs,
    joined,
    label,
    picture,
    place,
    spike,
)
from wizardtable.firmware.drawing.sprites import disc, thickened
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.views import Alarm, Ball, Clock, Middle, News, Tally

# The height of everything but the ball. It leaves room for a line of words between the two rows.
_HEIGHT = 26


def middle(thing: Middle, plan: RoundPlan, seat: int | None) -> Scene:
    if isinstance(thing, Ball):
        return [_ball(plan, seat, thing.value)]
    room = _room(plan)
    x, y = room.centre
    match thing:
        case Clock(pot=0):
            return [label(thing.face, x, y - 3)]
        case Clock(countdown=""):
            pot = picture("pot", x, room.y)
            number = facing_number(str(thing.pot), 14, RotatedArea(plan.area), x, room.y + 7)
            return [Item(number.text, pot.area, pot.bits ^ number.bits, number.number_info)]
        case Clock():
            return [label(thing.countdown, x, y - 7, font=TITLE)]
        case News() if thing.cards:
            square = RotatedArea(Area(x - 13, y - 13, _HEIGHT, _HEIGHT), plan.edge(seat))
            return square.place(card_backs(thing.cards, 13, 4, thing.words))
        case Tally():
            count = label(str(thing.times), x + 6, y - 9, LEFT, DIGITS[18])
            return [picture(thing.picture, x - 15, y - 9, LEFT), label("×", x + 1, y - 4, LEFT), count]
        case Alarm():
            return [picture("hourglass", x, y - 11, large=1, text=thing.face)]
    return []


@lru_cache(maxsize=8)
def _room(plan: RoundPlan, height: int = _HEIGHT) -> Area:
    """The part of `plan.middle` that has this height, and is furthest from the other row."""
    area = plan.middle
    spare = area.height - height
    offset = 0 if area.y == 0 else spare if area.bottom == plan.area.bottom else spare // 2
    return Area(area.x, area.y + offset, area.width, height)


@lru_cache(maxsize=16)
def small_ball(plan: RoundPlan, target: int | None, damage: int | str) -> Item:
    """The ball with no more than a rim round its damage, for when words need the rest of its room."""
    is_sideways = plan.edge(target) in ("left", "right")
    size = max(plan.damage + 4, number_width(str(damage), plan.damage) + 2 if is_sideways else 0)
    room = _room(plan, min(size, plan.ball - 2))
    body = place(disc(room.height), room.x + (room.width - room.height) // 2, room.y)
    return _with_damage(body._replace(area=room), room, plan, target, damage)


@lru_cache(maxsize=64)
def _ball(plan: RoundPlan, target: int | None, damage: int | str) -> Item:
    return _with_damage(_body(plan, target), plan.middle, plan, target, damage)


def _with_damage(body: Item, room: Area, plan: RoundPlan, target: int | None, damage: int | str) -> Item:
    """Puts the damage in a ball, dark on light so that nobody takes it for a player's lives."""
    facing = RotatedArea(room, plan.edge(target))
    # Three digits and a sign need a smaller size.
    height = plan.damage if len(str(damage)) < 4 else 14
    top = (facing.local.height - height + 1) // 2
    number = facing_number(str(damage), height, facing, facing.local.width // 2, top)
    # Two digits reach the rim, so the ball bulges round them.
    bulge = thickened(thickened(number.bits)) & bar(room).bits
    return Item(number.text, body.area, (body.bits | bulge) ^ number.bits, number.number_info, is_shape=True)


@lru_cache(maxsize=16)
def _body(plan: RoundPlan, target: int | None) -> Item:
    """The ball's shape: a disc, with the longest spike towards the target that there is room for."""
    body = place(disc(plan.ball), plan.middle.x, plan.middle.y)
    if target is None:
        return body
    (x, y), (to_x, to_y) = plan.middle.centre, plan.cells[target].area.centre
    angle = math.atan2(to_y - y, to_x - x)
    numbers = [cell.area.grown(1, 1) for cell in plan.cells]
    for length in (9, 6, 4, 2):
        point = spike(x, y, angle, plan.ball // 2 + length)
        if plan.area.holds(point.area) and not any(map(point.touches, numbers)):
            return joined([body, point], "")
    return body
