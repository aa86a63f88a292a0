"""The end of a game: who won, everybody's place, and their wins so far."""

from wizardtable.engine.text import listed
from wizardtable.firmware.drawing.fitting import fits, unmarked
from wizardtable.firmware.drawing.fonts import TEXT, TITLE
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import LEFT, RIGHT, Area, Item, Scene, label, paragraph, picture
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import EndingView
from wizardtable.firmware.ui.words import CUP, display_names, ordinal


def ending(view: EndingView, viewport: Viewport) -> Scene:
    """The places stand side by side, under the result."""
    x, y, count = viewport.centre, viewport.y_offset * 3 // 2, len(view.places)
    pitch = min(viewport.width // count, 64)
    scene = _result(view, viewport, y)
    names = display_names(view.people)
    shows_names = all(TEXT.width(unmarked(name)) <= pitch - 16 for name in names)
    top = y + 25 + viewport.y_offset // 4
    for column, seat in enumerate(_in_order(view)):
        centre = x + (2 * column + 1 - count) * pitch // 2
        scene.append(label(ordinal(view.places[seat]), centre, top))
        if shows_names:
            wizard = _wizard(view, seat, centre - TEXT.width(unmarked(names[seat])) // 2 - 1, top + 8)
            scene += [wizard._replace(text=""), label(names[seat], wizard.area.right + 2, top + 10, LEFT)]
        else:
            scene.append(_wizard(view, seat, centre, top + 8))
        scene.append(_wins(view, seat, centre, top + 21, pitch - 1))
    return [*scene, *viewport.split_footer(view.keys)]


def _result(view: EndingView, viewport: Viewport, y: int) -> Scene:
    names = [display_names(view.people)[seat] for seat in view.winners]
    if not names:
        sign, words = "skull", "A draw!"
    elif len(names) == 1:
        sign, words = view.people.pictures[view.winners[0]], f"{names[0]} wins!"
    else:
        sign, words = "", f"{listed(names, 'and')} share the win!"
    if viewport.is_tall:
        scene, room = _celebration(view, sign, viewport.centre, 10), Area(0, y, viewport.width, 22)
    elif sign:
        # The words stand between the trophy and the winner.
        reach = min(viewport.centre - 11, TITLE.width(unmarked(words)) // 2 + 17)
        left = picture("trophy" if names else sign, viewport.centre - reach, y + 4)
        scene = [left, picture(sign, viewport.centre + reach, y if names else y + 4, large=bool(names))]
        room = Area(viewport.centre - reach + 9, y, 2 * reach - 21, 22)
    else:
        scene, room = [picture("trophy", 0, y + 4, LEFT)], Area(18, y, viewport.width - 18, 22)
    if TITLE.width(unmarked(words)) <= room.width:
        return [*scene, label(words, room.centre[0], y + 4, font=TITLE)]
    if not fits(words, room.width, 2, shorten_names=True):
        words = f"These {len(names)} share the win!"
    return [*scene, paragraph(words, room)]


def narrow_ending(view: EndingView, rotated: RotatedArea) -> Scene:
    """For a winner at one end of the panel, to whom it is tall and narrow. The places are a list."""
    _, _, width, height = rotated.local
    (winner,) = view.winners
    x, count = width // 2, len(view.places)
    name, sign = display_names(view.people)[winner], view.people.pictures[winner]
    spare = min(height - 21 - 12 * count, 66)
    y = (height - spare - 21 - 12 * count) // 2
    scene = _celebration(view, sign, x, y) if spare >= 40 else []
    picture_height = 29 if scene else 0
    words = Area(0, y + picture_height, width, spare - picture_height)
    if words.height >= 34 and TITLE.width(unmarked(name)) <= width:
        scene.append(label(name, x, words.y + 2, font=TITLE)._replace(text=""))
        scene.append(
            label("wins!", x, words.y + 19, font=TITLE)._replace(text=label(f"{name} wins!", 0, 0).text)
        )
    else:
        scene.append(paragraph(f"{name} wins!", words))
    for row, seat in enumerate(_in_order(view)):
        top = y + spare + 12 * row
        scene += [label(ordinal(view.places[seat]), x - 10, top + 2, RIGHT), _wizard(view, seat, x, top)]
        scene.append(_wins(view, seat, x + 20, top + 2, 22))
    keys = (label(key, x, y + spare + 12 * count + 2 + 10 * row) for row, key in enumerate(view.keys))
    return rotated.place(*scene, *keys)


def _celebration(view: EndingView, sign: str, x: int, y: int) -> Scene:
    if not view.winners or not sign:
        return [picture(sign or "trophy", x, y, large=1)]
    spark = picture("twinkle" if view.frame % 2 else "spark", x + 29, y)
    return [picture("trophy", x - 15, y, large=1), picture(sign, x + 15, y + 5, large=1), spark]


def _in_order(view: EndingView) -> list[int]:
    return sorted(range(len(view.places)), key=lambda seat: view.places[seat])


def _wizard(view: EndingView, seat: int, x: int, y: int) -> Item:
    return picture(view.people.pictures[seat], x, y, text=view.people.names[seat])


def _wins(view: EndingView, seat: int, x: int, y: int, width: int) -> Item:
    wins = view.wins[seat]
    return label(f"{wins}{CUP}", x, y, width=width)._replace(text=f"{wins} {'win' if wins == 1 else 'wins'}")
