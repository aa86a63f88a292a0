"""The layout of the button test."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.scene import Item, Scene, bar, frame, label
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.views import ButtonsView
from wizardtable.hardware.boards import CONTROLS, SEATS

_SIGNS = {"up": "▲", "down": "▼", "left": "◀", "right": "▶"}


def tile(button: str, viewport: Viewport) -> Area:
    """A button's place: the controls are in one row, and the seats in the next."""
    row, column = divmod((*CONTROLS, *SEATS).index(button), len(CONTROLS))
    return Area(viewport.centre - 59 + 17 * column, viewport.y_offset + 17 + 17 * row, 16, 15)


def buttons(view: ButtonsView, hints: Hints, viewport: Viewport) -> Scene:
    tiles = [_button(button, tile(button, viewport), view) for button in view.buttons]
    return [viewport.line(view.title, 4), *tiles, *([viewport.footer(hints)] if hints else [])]


def _button(button: str, area: Area, view: ButtonsView) -> Item:
    """Its name, on a lit block while it is down, and in a frame once it has worked."""
    name = _SIGNS.get(button) or button.removeprefix("seat").upper()
    item = label(name, area.centre[0], area.y + 4)
    if button in view.down:
        return Item(f"[{name}]", area, bar(area).bits ^ item.bits)
    if button in view.working:
        return Item(f"{name} ✓", area, frame(area).bits | item.bits)
    return item
