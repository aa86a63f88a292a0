"""The round view, for a device that lies flat: each wizard's number is near their chair, and faces it."""

from functools import lru_cache

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT
from wizardtable.firmware.drawing.numbers import facing_number, number_width
from wizardtable.firmware.drawing.scene import LEFT, Item, Scene, bar, label, picture
from wizardtable.firmware.drawing.sprites import STRIDE
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.round_plan import GAP, RoundPlan
from wizardtable.firmware.ui.layout.upright_table import out_sign
from wizardtable.firmware.ui.words import DOOR, SKULL, display_names

_PICTURE = 11
# Two pixels lit and two dark, both across and down.
_DASHES = int.from_bytes((b"\x33" * (STRIDE // 4) + b"\xcc" * (STRIDE // 4)) * 32)


@lru_cache(maxsize=128)
def number(plan: RoundPlan, people: People, seat: int, value: str, is_doomed: bool) -> Scene:
    """A seat's number, or else its skull, door or picture. A wizard about to die gets a skull beside it."""
    cell = plan.cells[seat]
    _, _, width, height = cell.local
    x, y = width // 2, height // 2
    if value in (SKULL, DOOR):
        return cell.place(out_sign(value, x, y, is_large=height > 24))
    if not value:
        return cell.place(picture(people.pictures[seat], x, y - 5))
    if is_doomed and (spare := width - number_width(value, height) - _PICTURE - 2) >= 0:
        skull = picture("small-skull", width - spare // 2 - _PICTURE, y - 5, LEFT, text=SKULL)
        digits = facing_number(value, height, cell, (width - _PICTURE - 2) // 2, 0, people.names[seat])
        return [digits, *cell.place(skull)]
    digits = facing_number(value, height, cell, x, 0, people.names[seat])
    return [digits, _skull_outside(plan, seat, digits.area)] if is_doomed else [digits]


def _skull_outside(plan: RoundPlan, seat: int, digits: Area) -> Item:
    """The skull for a number that fills its cell: large beside the digits, or else small above or below."""
    cell = plan.cells[seat]
    damage = plan.middle.grown(0, -3) if cell.edge in ("top", "bottom") else plan.middle.grown(-3, 0)
    taken = [damage, *(other.area.grown(2, 2) for other in plan.cells if other is not cell)]
    for x in (digits.x - _PICTURE - 2, digits.right + 2):
        spot = Area(x, digits.centre[1] - 5, _PICTURE, _PICTURE)
        if plan.area.holds(spot) and not any(map(spot.grown(GAP, 0).overlaps, taken)):
            return cell._replace(area=spot).place(picture("small-skull", 0, 0, LEFT, text=SKULL))[0]
    rows, columns = (digits.y - 9, digits.bottom + 2), (digits.x, digits.right - 7)
    spots = (Area(x, y, 7, 7) for y in rows for x in columns)
    spot = min(spots, key=lambda one: (not plan.area.holds(one), any(map(one.overlaps, taken))))
    return cell._replace(area=spot).place(label(SKULL, 0, 0, LEFT))[0]


@lru_cache(maxsize=256)
def number_area(plan: RoundPlan, seat: int, value: str) -> Area:
    """The area that words keep out of at a seat: that of two digits, or more for a wider number."""
    cell = plan.cells[seat]
    width = max(DIGITS[plan.digits].width("00"), number_width(value, plan.digits) if value.isdigit() else 0)
    width = min(width, cell.local.width)
    return cell.locate(Area(cell.local.centre[0] - width // 2, 0, width, plan.digits))


@lru_cache(maxsize=32)
def outline(plan: RoundPlan, seat: int, name: str = "") -> Item:
    """A box round a seat's number, open at the panel's edges. It is solid with a `name`, or else dashed."""
    outer, inner = (plan.cells[seat].area.grown(by, by).within(plan.area) for by in (4 if name else 3, 2))
    bits = bar(outer).bits ^ bar(inner).bits
    return Item(name and f"▶ {name}", outer, bits if name else bits & _DASHES, is_shape=True)


@lru_cache(maxsize=4)
def captions(plan: RoundPlan, people: People) -> Scene:
    """The players' pictures and names, on a larger panel. Any too near another's number is left out."""
    scene: Scene = []
    for seat, cell in enumerate(plan.cells if plan.has_captions else ()):
        taken = [other.area.grown(3 * GAP, 3 * GAP) for other in plan.cells if other is not cell]
        taken += [plan.middle.grown(1, 1), *(item.area.grown(GAP, GAP) for item in scene)]
        for area, name in _caption_places(cell.local, unmarked(display_names(people)[seat])):
            room = cell._replace(area=cell.locate(area))
            if plan.area.holds(room.area) and not any(map(room.area.overlaps, taken)):
                # Left of the number, the name comes first, so that the picture is next to the number.
                picture_x, name_x = (area.width - _PICTURE, 0) if area.right < 0 else (0, _PICTURE + 2)
                scene += room.place(picture(people.pictures[seat], picture_x, 0, LEFT))
                scene += room.place(label(name, name_x, 2, LEFT)) if name else []
                break
    return scene


def _caption_places(cell: Area, name: str) -> list[tuple[Area, str]]:
    """The places to try for a caption: above the number or beside it, with the name and then without."""
    places = []
    for text, width in ((name, _PICTURE + 2 + TEXT.width(name)), ("", _PICTURE)):
        above, beside = -5 - _PICTURE, (cell.height - _PICTURE) // 2
        corners = [(x, above) for x in ((cell.width - width) // 2, 0, cell.width - width)]
        corners += [(cell.width + 5, beside), (-5 - width, beside)]
        places += [(Area(x, y, width, _PICTURE), text) for x, y in corners]
    return places
