"""The end of a game: who won, everybody's place, and their wins so far."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import fits, unmarked
from wizardtable.firmware.drawing.fonts import TEXT, TITLE
from wizardtable.firmware.drawing.scene import LEFT, Scene, big_picture, label, paragraph, picture
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.views import EndingView
from wizardtable.firmware.ui.words import display_names


def ending(view: EndingView, hints: Hints, viewport: Viewport) -> Scene:
    """Lays out the result, with the players' places side by side under it."""
    x, y, count = viewport.centre, viewport.y_offset * 3 // 2, len(view.standings)
    pitch = min(viewport.width // count, 64)
    scene = _result(view, viewport, y)
    names = display_names(view.people)
    shows_names = all(TEXT.width(unmarked(name)) <= pitch - 16 for name in names)
    top = y + 25 + viewport.y_offset // 4
    for column, (seat, place, wins) in enumerate(view.standings):
        centre, wizard = x + (2 * column + 1 - count) * pitch // 2, view.people.pictures[seat]
        scene.append(label(place, centre, top))
        if shows_names:
            item = picture(wizard, centre - TEXT.width(unmarked(names[seat])) // 2 - 1, top + 8)
            scene += [item, label(names[seat], item.area.right + 2, top + 10, LEFT)]
        else:
            scene.append(picture(wizard, centre, top + 8, text=view.people.names[seat]))
        scene.append(label(wins.shortest, centre, top + 21, width=pitch - 1)._replace(text=wins.text))
    return [*scene, *viewport.split_footer(hints)]


def _result(view: EndingView, viewport: Viewport, y: int) -> Scene:
    """The result's words, between the cup or skull and the winner. A tall panel has them underneath."""
    words, x = view.result.text, viewport.centre
    sign = "trophy" if view.winners else "skull"
    winner = view.people.pictures[view.winners[0]] if len(view.winners) == 1 else sign
    if viewport.is_tall:
        scene = [big_picture(sign, 24, x - 28, 14), big_picture(winner, 24, x + 4, 14)]
        room = Area(0, y, viewport.width, 22)
    else:
        width = min(viewport.width - 44, TITLE.width(unmarked(words)) + 4)
        room = Area(x - 4 - width // 2, y, width, 22)
        scene = [picture(sign, room.x - 17, y + 4, LEFT), big_picture(winner, 24, room.right + 2, y)]
    if TITLE.width(unmarked(words)) <= room.width:
        return [*scene, label(words, room.centre[0], y + 4, font=TITLE)]
    if not fits(words, room.width, 2, shorten_names=True):
        words = view.result.shortest
    return [*scene, paragraph(words, room)]
