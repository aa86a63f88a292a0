"""The commands with which luma.oled's device for a controller sets its panel up."""

from functools import cache

import luma.oled.device
from luma.core.interface.serial import noop

# A command's code, and then its arguments.
Command = tuple[int, ...]


@cache
def luma_set_up(controller: str, size: tuple[int, int]) -> tuple[Command, ...]:
    """Makes luma's device, and returns the codes of each `command` call that its constructor made.

    luma sets a panel up only in that constructor, which also blanks the panel and is never freed. A panel
    needs its set-up again after every sleep or loose wire, so the commands are recorded once and replayed.
    """
    calls: list[Command] = []

    class Recorder(getattr(luma.oled.device, controller)):  # type: ignore[misc]
        def command(self, *codes: int) -> None:
            calls.append(codes)

        def skip(self, *arguments: object) -> None:
            """The `Panel` chooses the contrast and the picture, and when to light them."""

        contrast = clear = show = cleanup = skip

    Recorder(noop(), *size, mode="1")
    return tuple(calls)
