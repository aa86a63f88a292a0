"""After a landing: the whole panel shows one wizard's new lives, facing them."""

from wizardtable.firmware.drawing.fonts import DIGITS
from wizardtable.firmware.drawing.rotation import RotatedArea
from wizardtable.firmware.drawing.scene import CENTRE, Scene, label, picture
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.layout.round_table import underlined_number


def landing(people: People, seat: int, lives: object, figure: str, rotated: RotatedArea) -> Scene:
    _, _, width, height = rotated.local
    digits = 84 if min(width, height) > 100 else 56
    sign, depth = people.pictures[seat], digits + 1 + digits // 14
    if height >= depth + 30:
        # The number is nearest its reader, and the rest lies beyond it.
        x, y = width // 2, min(height - depth, (height - depth) // 2 + 32)
        if y >= 58:
            rest = [picture(sign, x, y - 58, large=1), label(figure, x, y - 30, font=DIGITS[22])]
        else:
            rest = [picture(sign, x - 26, y - 30, large=1), label(figure, x + 14, y - 30, font=DIGITS[22])]
    else:
        x, y = width // 2 + (0 if width > 3 * height else 22), (height - depth) // 2
        rest = [picture(sign, x - 60, y + 2, large=1), label(figure, x - 60, y + 34, font=DIGITS[22])]
    return rotated.place(
        underlined_number(str(lives), x, y, CENTRE, digits).owned_by(people.names[seat]), *rest
    )
