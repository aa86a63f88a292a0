"""Full-panel animations for a hit, a death or a win. Each faces the player whom it is about."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import fits
from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.numbers import facing_number
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import LEFT, Scene, big_picture, card_backs, label, paragraph, picture
from wizardtable.firmware.ui.layout.round_plan import RoundPlan
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import Announcement, HitMoment

# For each frame of an animation: how far the fire has flown, and how high a picture bounces.
_FLOWN, _BOUNCE = (0, 4, 8, 11, 13), (4, 0, 2, 1, 0)
_HALF = 64


def hit(moment: HitMoment, plan: RoundPlan, frame: int) -> Scene:
    """A hit in the round view. One half of the panel shows what happened, and the other the lives left."""
    panel = RotatedArea(plan.area, plan.edge(moment.seat))
    x, y = panel.local.centre
    if moment.seat is None:
        story = [picture("flame", x - 52, y - 7), card_backs(moment.cards, x + 45, y - 8, moment.words)]
        return [*story, big_picture(moment.defence, 48, x - 30, y - 24 - _BOUNCE[frame])]
    if panel.local.width > panel.local.height:
        left, top, lives = x - _HALF + 1, y - 28, (x + _HALF // 2, y - 28)
    else:
        left, top, lives = x - 31, y - 59, (x, y + 5)
    if moment.defence:
        defence = big_picture(moment.defence, 24, left + 15, top - _BOUNCE[frame])
        fire = [picture("flame", left, top + 5, LEFT), defence]
    else:
        fire = [big_picture("comet", 24, left + _FLOWN[frame], top)]
    loss = label(moment.figure, left, top + 34, LEFT, DIGITS[22])
    heart = [label("♥", left + 26, top + 42)] if loss.area.width < 22 else []
    story = panel.place(
        *fire,
        big_picture(moment.people.pictures[moment.seat], 24, left + 39, top),
        loss,
        *heart,
        card_backs(moment.cards, left + 48, top + 37, moment.words),
    )
    return [*story, facing_number(str(moment.lives), 56, panel, *lives, moment.people.names[moment.seat])]


def announcement(moment: Announcement, viewport: Viewport, plan: RoundPlan | None, frame: int) -> Scene:
    """Shows who has died, run out of cards or won. `plan` is None in the upright view."""
    if len(moment.seats) > 1:
        return _shared(moment, viewport, plan, frame)
    (seat,) = moment.seats
    panel = RotatedArea(viewport.area, plan.edge(seat) if plan else "bottom")
    x, y = panel.local.centre
    if panel.local.width > _HALF:
        wizard, sign, words = (x - 54, y - 28), (x + 6, y - 28), Area(0, y + 22, panel.local.width, 10)
    else:
        wizard, sign, words = (x - 24, y - 5), (x - 24, y - 58), Area(0, y + 45, panel.local.width, 19)
    return panel.place(
        big_picture(moment.people.pictures[seat], 48, *wizard),
        big_picture(moment.picture, 48, sign[0], sign[1] - _BOUNCE[frame]),
        paragraph(moment.words.text, words),
    )


def _shared(moment: Announcement, viewport: Viewport, plan: RoundPlan | None, frame: int) -> Scene:
    """An announcement about several wizards: two rows of them beside its picture, each facing their chair."""
    columns, top = (len(moment.seats) + 1) // 2, viewport.y_offset
    size = 48 if columns < 4 else 24
    left = viewport.centre - (columns * 25 + 2 + size) // 2
    sign_top = top + 28 - size // 2 - _BOUNCE[frame]
    scene = [big_picture(moment.picture, size, left + columns * 25 + 2, sign_top)]
    for index, seat in enumerate(moment.seats):
        column, row = divmod(index, 2)
        square = Area(left + 25 * column, top + 1 + 27 * row, 24, 24)
        wizard = big_picture(moment.people.pictures[seat], 24, 0, 0)
        scene += RotatedArea(square, plan.edge(seat) if plan else "bottom").place(wizard)
    text = moment.words.text if fits(moment.words.text, viewport.width, 1) else moment.words.shortest
    return [*scene, viewport.line(text, top + 56)]
