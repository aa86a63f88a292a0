"""A board's buttons, panel and buzzer, opened together."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from wizardtable.hardware import chips
from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.boards import Board
from wizardtable.hardware.bus import OpenSerial, PanelBus, open_serial
from wizardtable.hardware.buttons import Buttons
from wizardtable.hardware.buzzer import Buzzer
from wizardtable.hardware.inputs import Inputs
from wizardtable.hardware.panel import Panel
from wizardtable.hardware.protocols import Display, ReadClock, Wake


class Peripherals:
    """Raises HardwareError if the pins cannot be had. A missing panel or buzzer is no error."""

    def __init__(
        self,
        board: Board,
        wake: Wake,
        clock: ReadClock = time.monotonic,
        *,
        pin_factory: Any = None,
        backend: str | None = None,
        open_serial: OpenSerial = open_serial,
        panel: Display | None = None,
    ):
        self.board = board
        with contextlib.ExitStack() as opened:
            if pin_factory is None:
                pin_factory = opened.enter_context(open_pins(backend))
            self.buttons = Buttons(board, pin_factory, wake, clock)
            self.inputs = Inputs(self.buttons, wake)
            opened.callback(self.inputs.close)
            if board.dial:
                from wizardtable.hardware.dial import Dial

                self.inputs.add(Dial(board.dial, board.contacts.dial_steps, pin_factory, wake, clock))
            if board.usb_keys is not None:
                from wizardtable.hardware.usbkeys import UsbKeys

                self.inputs.add(UsbKeys(board.usb_keys, wake, clock))
            self.buzzer = Buzzer(board.buzzer, pin_factory)
            opened.callback(self.buzzer.close)
            self.panel: Display = panel or Panel(PanelBus(board.panel, pin_factory, open_serial), clock)
            self._opened = opened.pop_all()

    def close(self, keep_picture: bool = False) -> None:
        """Blanks the panel unless `keep_picture`, silences the buzzer and frees the pins."""
        with self._opened:
            self.buzzer.play(None)
            self.panel.close(keep_picture)


def panel_before_pins(board: Board) -> Display | None:
    """The panel, if it needs no pin and the pins look free, so that no other program can be using it."""
    if board.panel.dc is not None or board.panel.reset is not None:
        return None
    try:
        chip = chips.header_chip()
        if chip is None or any(chips.line_holder(chip, pin) is not None for pin, _ in board.pin_uses()):
            return None
    except OSError:
        return None
    return Panel(PanelBus(board.panel, None), time.monotonic)


OpenPeripherals = Callable[[Wake, ReadClock], Peripherals]
