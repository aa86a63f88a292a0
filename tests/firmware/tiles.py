"""Reads the button test from a panel's memory."""

from wizardtable.firmware.ui.layout.buttons import tile
from wizardtable.firmware.ui.layout.viewport import viewport_for


def lit_buttons(sim):
    """A lit tile has all four pixels inside its corners on."""
    picture = sim.picture()

    def is_lit(x, y, width, height):
        return all(picture.getpixel((x + dx, y + dy)) for dx in (1, width - 2) for dy in (1, height - 2))

    return [button for button in sim.board.buttons if is_lit(*tile(button, viewport_for(picture.size)))]
