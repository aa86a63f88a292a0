"""A whole simulated board. Only what lies below gpiozero and luma differs from the real one."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import luma.core.interface.serial
import luma.oled.device
from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import Image

from wizardtable.hardware.boards import DEFAULT_ADDRESSES, Board, PanelWiring
from wizardtable.hardware.bus import ControlPins, open_serial
from wizardtable.hardware.dial import CYCLE
from wizardtable.hardware.peripherals import Peripherals
from wizardtable.hardware.protocols import ReadClock, Wake
from wizardtable.hardware.sim.buses import I2cBus, I2cMessage, SpiDevice, Wire
from wizardtable.hardware.sim.models import MODELS


class _Pin(MockPWMPin):  # type: ignore[misc]
    held_high: bool | None = None
    when_driven_low: Callable[[], None] | None = None

    def clear_states(self) -> None:
        super().clear_states()
        # gpiozero's own history of a mock pin grows for ever.
        self.states: deque[Any] = deque(maxlen=64)

    def _set_pull(self, value: str) -> None:
        # A pull-up or pull-down cannot change a pin that a button holds.
        if self.held_high is None:
            super()._set_pull(value)
        self._pull = value

    def _set_state(self, value: float) -> None:
        super()._set_state(value)
        if not value and self.when_driven_low is not None:
            self.when_driven_low()


class SimulatedBoard:
    def __init__(self, board: Board):
        self.board = board
        self.model = MODELS[board.panel.controller](board.panel.offset)
        self.wire = Wire(self.model)
        self.address = board.panel.address or DEFAULT_ADDRESSES[0]
        self.pin_factory = MockFactory(revision="c03111", pin_class=_Pin)
        self._pins = {number: self.pin_factory.pin(number) for number, _ in board.pin_uses()}
        self._pressing = threading.RLock()
        self._dial_position = 0

    def open(self, wake: Wake, clock: ReadClock = time.monotonic) -> Peripherals:
        if self.board.panel.reset is not None:
            self.pin_factory.pin(self.board.panel.reset).when_driven_low = self.model.reset
        # This computer's own keyboards are no part of a simulated board.
        board = self.board._replace(usb_keys=None)
        return Peripherals(board, wake, clock, pin_factory=self.pin_factory, open_serial=self._open_serial)

    def open_stock_luma(self) -> Any:
        """luma's own device on this board's bus, to compare against."""
        wiring = self.board.panel
        serial = self._open_serial(wiring, ControlPins(wiring, self.pin_factory))
        stock = getattr(luma.oled.device, wiring.controller)
        device = stock(serial, *wiring.size, rotate=wiring.rotation // 90, mode="1")
        device.persist = True
        return device

    def press(self, button: str) -> None:
        self._hold(self.board.buttons[button][0], button in self.board.contacts.active_high)

    def release(self, button: str) -> None:
        self._hold(self.board.buttons[button][0], button not in self.board.contacts.active_high)

    def turn(self, clicks: int) -> None:
        """Turns the dial, clockwise if `clicks` is positive. The clicks take no time."""
        assert self.board.dial
        with self._pressing:
            for _ in range(abs(clicks) * self.board.contacts.dial_steps):
                self._dial_position += 1 if clicks > 0 else -1
                for number, closed in zip(
                    self.board.dial, CYCLE[self._dial_position % len(CYCLE)], strict=True
                ):
                    self._hold(number, not closed)

    def picture(self) -> Image.Image:
        """What a person facing the board sees."""
        with self.wire.lock:
            image = self.model.picture()
        return image.transpose(Image.Transpose.ROTATE_180) if self.board.panel.rotation == 180 else image

    @property
    def lit(self) -> bool:
        return self.model.lit

    @property
    def contrast(self) -> int:
        return self.model.contrast

    @property
    def tone(self) -> float | None:
        if self.board.buzzer is None:
            return None
        pin = self._pins[self.board.buzzer]
        hz: float | None = pin.frequency
        return hz if pin.state else None

    @property
    def wire_bytes(self) -> int:
        return self.wire.bytes

    @property
    def on_wire(self) -> Callable[[int], None] | None:
        """A listener that is called with the size of each transfer, before the panel gets it."""
        return self.wire.on_transfer

    @on_wire.setter
    def on_wire(self, listener: Callable[[int], None] | None) -> None:
        self.wire.on_transfer = listener

    def unplug(self) -> None:
        self.wire.plugged = False
        self.reset_silently()

    def plug(self) -> None:
        self.wire.plugged = True

    def reset_silently(self) -> None:
        """Simulates a dip in the panel's power: it forgets everything, and no transfer fails."""
        with self.wire.lock:
            self.model.lose_power()

    def _hold(self, number: int, high: bool) -> None:
        pin = self._pins[number]
        with self._pressing:
            pin.held_high = high
            (pin.drive_high if high else pin.drive_low)()

    def _open_serial(self, wiring: PanelWiring, pins: ControlPins) -> Any:
        if wiring.dc is not None:
            dc = self._pins[wiring.dc]
            return open_serial(wiring, pins, spi=SpiDevice(self.wire, lambda: bool(dc.state)))
        serial = luma.core.interface.serial.i2c(
            I2cBus(self.wire, self.address), address=wiring.address or self.address
        )
        # luma sends long transfers only on a bus that it opened itself, as on a Pi, so pretend that it did.
        serial._managed, serial._i2c_msg_write = True, I2cMessage
        return serial
