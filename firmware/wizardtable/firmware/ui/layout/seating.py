"""The seven chairs as a circle of small pictures, for sitting down."""

from wizardtable.firmware.drawing.areas import Area
from wizardtable.firmware.drawing.scene import Scene, frame, paragraph, picture
from wizardtable.firmware.play.people import PICTURES
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.layout.viewport import Hints, Viewport
from wizardtable.firmware.ui.views import Chairs, SeatsView
from wizardtable.firmware.ui.words import CHAIR, SLAP_TO_SIT

_PICTURE_SIZE = 11
# Each chair's x and y, in sixths of the way from the middle to the edge.
_POSITIONS = {1: (3, -6), 2: (6, -1), 3: (5, 5), 4: (0, 6), 5: (-5, 5), 6: (-6, -1), 7: (-3, -6)}


def chairs(view: Chairs, area: Area, viewport: Viewport) -> Scene:
    """The circle of chairs. Each stays on the side of its real chair, even if the picture is upside down."""
    large = min(area.width, area.height) > 90
    side = 2 * _PICTURE_SIZE if large else _PICTURE_SIZE
    turn = -1 if viewport.upside_down else 1
    x, y = area.centre
    scene = []
    margin = side + (6 if view.cursor else 0)
    for chair, (across, down) in _POSITIONS.items():
        left = x + turn * across * ((area.width - margin) // 2) // 6 - side // 2
        top = y + turn * down * ((area.height - margin) // 2) // 6 - side // 2
        if chair in view.taken:
            item = picture(PICTURES[chair - 1], left + side // 2, top, large=large)
        else:
            item = picture("chair", left + side // 2, top + side // 2 - (2 << large), large=large)
        if chair == view.cursor:
            border = frame(Area(left - 3, top - 3, side + 6, side + 6))
            item = border._replace(text=f"▶ {_(CHAIR, number=chair)}", bits=border.bits | item.bits)
        scene.append(item)
    if view.cursor is None:
        scene.append(picture("hand", x, y - (6 << large), large=large, text=_(SLAP_TO_SIT)))
    return scene


def seats(view: SeatsView, hints: Hints, viewport: Viewport) -> Scene:
    area = Area(0, 0, viewport.width, viewport.footer_y - 1)
    x, y = area.centre
    width = min(viewport.width * 9 // 16, viewport.width - 60 if viewport.y_offset else viewport.width)
    words = paragraph(
        view.words, Area(x - width // 2, y - 9 - viewport.y_offset // 2, width, 19 + viewport.y_offset)
    )
    return [*chairs(view.chairs, area, viewport), words, viewport.footer(hints)]
