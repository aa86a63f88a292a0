"""Shows on the panel why the device cannot start, since nobody at the table can read a log."""

import contextlib
import time
from itertools import cycle

from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.drawing.scene import packed_rows, pixels
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import viewport_for
from wizardtable.firmware.ui.views import PageView
from wizardtable.firmware.ui.words import in_pages
from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.bus import PanelBus
from wizardtable.hardware.errors import HardwareError
from wizardtable.hardware.panel import Panel

# Together they stay within the 90 seconds that systemd allows for a start.
_PAGE_SECONDS, _TURNS = 6, 8
# The words may stand for days, and must not burn in.
_CONTRAST = 16


def show_failure(config: Config, reason: str) -> None:
    """Shows the reason, page by page, for most of a minute. Returns at once if the panel cannot be used."""
    pages = in_pages(reason)[:_TURNS]
    with contextlib.ExitStack() as opened, contextlib.suppress(HardwareError):
        pins = None
        # The pins may be what has failed, and an I2C panel can do without them.
        with contextlib.suppress(HardwareError):
            pins = opened.enter_context(open_pins(config.backend))
        panel = Panel(PanelBus(config.board.panel, pins), time.monotonic)
        opened.callback(panel.close)
        panel.set_contrast(_CONTRAST)
        viewport = viewport_for(panel.size)
        for _turn, (number, page) in zip(range(_TURNS), cycle(enumerate(pages, 1))):
            place = _("{page} of {pages}", page=number, pages=len(pages))
            scene = lay_out(PageView(_("Cannot start"), page), (place,), viewport)
            panel.show(packed_rows(pixels(scene), viewport.height))
            # Some panels take no picture until a moment after their reset.
            for _second in range(_PAGE_SECONDS):
                time.sleep(1)
                panel.maintain(time.monotonic())
