"""A board's buttons, panel and buzzer, opened together."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

from wizardtable.hardware.backends import open_pins
from wizardtable.hardware.boards import Board
from wizardtable.hardware.bus import OpenSerial, PanelBus, open_serial
from wizardtable.hardware.buttons import Buttons
from wizardtable.hardware.buzzer import Buzzer
from wizardtable.hardware.dial import Dial
from wizardtable.hardware.inputs import Inputs
from wizardtable.hardware.panel import Panel
from wizardtable.hardware.protocols import Display, ReadClock, Wake
from wizardtable.hardware.usbkeys import UsbKeys


class Peripherals:
    """A board's open hardware. Raises HardwareError for unusable pins, but not a missing panel or buzzer."""

    def __init__(
        self,
        board: Board,
        wake: Wake,
        clock: ReadClock = time.monotonic,
        *,
        pin_factory: Any = None,
        backend: str | None = None,
        open_serial: OpenSerial = open_serial,
    ):
        self.board = board
        with contextlib.ExitStack() as opened:
            if pin_factory is None:
                pin_factory = opened.enter_context(open_pins(backend))
            self.buttons = Buttons(board, pin_factory, wake, clock)
            self.inputs = Inputs(self.buttons, wake)
            opened.callback(self.inputs.close)
            if board.dial:
                self.inputs.add(Dial(board.dial, board.contacts.dial_steps, pin_factory, wake, clock))
            if board.usb_keys is not None:
                self.inputs.add(UsbKeys(board.usb_keys, wake, clock))
            self.buzzer = Buzzer(board.buzzer, pin_factory)
            opened.callback(self.buzzer.close)
            self.panel: Display = Panel(PanelBus(board.panel, pin_factory, open_serial), clock)
            self._opened = opened.pop_all()

    def close(self, keep_picture: bool = False) -> None:
        """Blanks the panel unless `keep_picture`, silences the buzzer and frees the pins."""
        with self._opened:
            self.buzzer.play(None)
            self.panel.close(keep_picture)


OpenPeripherals = Callable[[Wake, ReadClock], Peripherals]
