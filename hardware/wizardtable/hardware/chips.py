"""Asks the kernel about its GPIO chips, claiming nothing. The calls are those of <linux/gpio.h>."""

import os
import struct

DEVICES = "/dev"
OUR_LABEL = "wizard-table"
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
# A chip's name, label and count of lines.
_GET_CHIP_INFO, _CHIP_INFO = 0x8044B401, struct.Struct("=32s32sI")
# A line's name, holder, number and flags.
_GET_LINE_INFO, _LINE_INFO = 0xC100B405, struct.Struct("=32s32sI4xQ176x")
_LINE_IN_USE = 0x01


def chip_path(chip: int) -> str:
    return f"{DEVICES}/gpiochip{chip}"


def header_chip() -> int | None:
    """The number of the chip behind the 40-pin header, which differs between kernels. None if not found.

    Raises PermissionError if it may be among those that this user cannot open.
    """
    suffixes = (name.removeprefix("gpiochip") for name in os.listdir(DEVICES) if name.startswith("gpiochip"))
    refusal = None
    for chip in sorted(int(suffix) for suffix in suffixes if suffix.isdecimal()):
        try:
            _, label, _ = _CHIP_INFO.unpack(_ask(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size)))
        except PermissionError as error:
            refusal = error
        except OSError:
            continue
        else:
            if _text(label) in _HEADER_LABELS:
                return chip
    if refusal:
        raise refusal
    return None


def line_holder(chip: int, line: int) -> str | None:
    """The name that the line was claimed under, which may be empty. None if it is free."""
    _, holder, _, flags = _LINE_INFO.unpack(_ask(chip, _GET_LINE_INFO, _LINE_INFO.pack(b"", b"", line, 0)))
    return _text(holder) if flags & _LINE_IN_USE else None


def _ask(chip: int, request: int, question: bytes) -> bytes:
    import fcntl  # which Windows lacks

    descriptor = os.open(chip_path(chip), os.O_RDWR)
    try:
        return fcntl.ioctl(descriptor, request, question)
    finally:
        os.close(descriptor)


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")
