"""The round view, for a device that lies flat: each wizard's number is near their chair, and faces it."""

from functools import lru_cache

from wizardtable.firmware.drawing.fitting import unmarked
from wizardtable.firmware.drawing.fonts import DIGITS, TEXT
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import (
    CENTRE,
    LEFT,
    RIGHT,
    Area,
    Item,
    Scene,
    bar,
    joined,
    label,
    picture,
)
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.table_plan import UNDERLINE, TablePlan, tile_shape
from wizardtable.firmware.ui.layout.viewport import Viewport
from wizardtable.firmware.ui.views import BigNumber, TableView
from wizardtable.firmware.ui.words import SKULL, display_names

_TURNED = str.maketrans("69", "96")
_RIVAL = "⚔"


def wizards(view: TableView, plan: TablePlan, viewport: Viewport) -> Scene:
    people, pointer = view.people, view.pointer
    marks = {**dict.fromkeys(view.rivals, _RIVAL), **view.marks}
    if pointer is not None and isinstance(view.middle, BigNumber) and view.middle.kills:
        marks[pointer] = SKULL
    scene = [
        item
        for seat, value in enumerate(view.values)
        for item in _tile(plan, people, seat, str(value), marks.get(seat, ""))
    ]
    return scene if pointer is None else [*scene, *_outline(plan, viewport, people, pointer)]


def needs_underline(text: str) -> bool:
    """Whether it would read as another number from the far side."""
    return set(text) <= set("01689") and text[::-1].translate(_TURNED) != text


def underlined_number(text: str, x: int, y: int, align: int, height: int) -> Item:
    number = label(text, x, y, align, DIGITS[height])
    if not needs_underline(text):
        return number
    # Any closer, and a small 9 seems to end in a hook.
    gap, thick = (2, 1) if height < 22 else (1, UNDERLINE - 1 if height < 50 else height // 14)
    line = bar(number.area._replace(y=y + height + gap, height=thick))
    both = joined([number, line], text)
    return both._replace(number_info=number.number_info and number.number_info._replace(box=both.area))


@lru_cache(maxsize=128)
def _tile(plan: TablePlan, people: People, seat: int, value: str, mark: str) -> tuple[Item, ...]:
    rotated, side, name_area = plan.tiles[people.chairs[seat]]
    shape, name = tile_shape(plan.digits, plan.large_pictures, side), unmarked(display_names(people)[seat])
    slot, caption = shape.number, RotatedArea(name_area, rotated.edge) if name_area else None
    if caption and TEXT.width(name) > caption.local.width:
        caption = None
    # Without a name on screen, a screen reader gets it from the picture.
    alt_text = "" if caption else people.names[seat]
    items = [picture(people.pictures[seat], *shape.picture[:2], LEFT, plan.large_pictures, alt_text)]
    x, align = {"left": (slot.x, LEFT), "right": (slot.right - 1, RIGHT)}.get(
        side, (slot.x + slot.width // 2, CENTRE)
    )
    if value == SKULL:
        large = slot.width >= 30
        items.append(picture("skull", x, slot.y + (plan.digits - (14 << large)) // 2, align, large, SKULL))
    elif value:
        items.append(underlined_number(value, x, slot.y, align, plan.digits).owned_by(people.names[seat]))
    if mark:
        items.append(label(mark, *shape.mark[:2], LEFT))
    return (*rotated.place(*items), *(_caption(name, caption, rotated.area) if caption else ()))


def _caption(name: str, centre_area: RotatedArea, tile: Area) -> Scene:
    """The name, as near the middle of its tile as there is room for."""
    left = centre_area.area
    offsets = {
        "bottom": tile.x - left.x,
        "top": left.right - tile.right,
        "right": left.bottom - tile.bottom,
        "left": tile.y - left.y,
    }
    width = TEXT.width(name)
    x = offsets[centre_area.edge] + (RotatedArea(tile, centre_area.edge).local.width - width) // 2
    return centre_area.place(label(name, max(0, min(x, centre_area.local.width - width)), 1, LEFT))


@lru_cache(maxsize=16)
def _outline(plan: TablePlan, viewport: Viewport, people: People, seat: int) -> Scene:
    """The frame round the target. Sides off the panel are left out, and those beside text are thinner."""
    x, y, width, height = tile = plan.tiles[people.chairs[seat]].rotated.area
    near = (
        plan.number_box,
        plan.text_area,
        plan.centre_area,
        plan.combined_area,
        *filter(None, (other.name for other in plan.tiles.values())),
    )

    def sides(thick: int) -> list[Area]:
        return [
            Area(x - 1 - thick, y - 1, thick, height + 2),
            Area(tile.right + 1, y - 1, thick, height + 2),
            Area(x - 1, y - 1 - thick, width + 2, thick),
            Area(x - 1, tile.bottom + 1, width + 2, thick),
        ]

    chosen = (
        thin if any(map(bold.overlaps, near)) else bold for bold, thin in zip(sides(2), sides(1), strict=True)
    )
    first, *rest = (
        bar(area) for area in (side.within(viewport.area) for side in chosen) if min(area[2:]) > 0
    )
    return [first._replace(text=f"▶ {people.names[seat]}"), *rest]
