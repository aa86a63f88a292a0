"""What to send to each kind of panel controller."""

import functools

import luma.oled.device

from wizardtable.hardware import frames
from wizardtable.hardware.frames import Frame
from wizardtable.hardware.link import Link

DISPLAY_OFF, DISPLAY_ON, SET_CONTRAST, NO_OPERATION = 0xAE, 0xAF, 0x81, 0xE3
_COLUMN_RANGE, _PAGE_RANGE = 0x21, 0x22
_PAGE, _COLUMN_LOW, _COLUMN_HIGH = 0xB0, 0x00, 0x10
# An SH1106 has 132 columns, and the glass is centred on them.
_SH1106_MARGIN = 2
# Six bytes of commands; I2C adds an address and a control byte to them and to the data.
_WINDOW_OVERHEAD = {"i2c": 10, "spi": 6}


@functools.cache
def set_up_commands(controller: str) -> tuple[int, ...]:
    """luma's set-up, without the commands that blank the panel or change its contrast.

    luma sends it only from its constructor, which also leaks: so it runs once, into a list.
    """
    recorded: list[int] = []

    def ignore(*_: object) -> None:
        pass

    def record(_: object, *codes: int) -> None:
        recorded.extend(codes)

    overrides = {"command": record, "contrast": ignore, "clear": ignore, "show": ignore, "cleanup": ignore}
    device = type("Recorder", (getattr(luma.oled.device, controller),), overrides)(serial_interface=object())
    # luma's exit hook keeps the device, and so would keep its 300 KB of packing tables.
    vars(device).clear()
    return tuple(recorded[1:] if recorded[0] == DISPLAY_OFF else recorded)


def send_frame(link: Link, old: Frame | None, new: Frame) -> None:
    """Makes the panel's memory `new`. `old` is what it holds, if that is known."""
    if old is None:
        runs = [(page, page + 1, 0, frames.WIDTH) for page in range(frames.PAGES)]
    else:
        runs = frames.changed_runs(old, new)
    if link.wiring.controller == "sh1106":
        for page, _, start, end in runs:
            column = start + _SH1106_MARGIN
            link.command(_PAGE | page, _COLUMN_LOW | column & 0x0F, _COLUMN_HIGH | column >> 4)
            link.data(new[page][start:end])
    else:
        for top, bottom, start, end in frames.stacked(runs, _WINDOW_OVERHEAD[link.wiring.bus]):
            link.command(_COLUMN_RANGE, start, end - 1, _PAGE_RANGE, top, bottom - 1)
            link.data(b"".join([page[start:end] for page in new[top:bottom]]))
