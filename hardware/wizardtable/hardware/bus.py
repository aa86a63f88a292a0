"""The wires to the panel: luma's serial interface, the DC and reset pins, and the status byte."""

import contextlib
import time
from collections.abc import Callable
from typing import Any

import luma.core.interface.serial
from luma.core.error import DeviceNotFoundError

from wizardtable.hardware.backends import claim_error
from wizardtable.hardware.boards import DEFAULT_ADDRESSES, PanelWiring

NO_OPERATION = 0xE3
STATUS_OFF = 0x40
_STATUS_BUSY = 0x80
# The fastest clock that an SH1106 takes.
_SPI_HZ = 4_000_000
_RESET_SECONDS = 0.001


class ControlPins:
    """The DC and reset pins, behind the RPi.GPIO calls that luma's SPI interface makes."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, wiring: PanelWiring, factory: Any):
        self._factory = factory
        self._reset = wiring.reset
        self._pins: dict[int, Any] = {}
        for number, use in ((wiring.dc, "dc"), (wiring.reset, "reset")):
            if number is not None:
                try:
                    self._pins[number] = factory.pin(number)
                    self._pins[number].output_with_state(1)
                except Exception as error:
                    self.close()
                    raise claim_error(factory, number, f"the panel's {use}", error) from error

    def setup(self, pin: int, mode: int) -> None:
        """Does nothing: the pins are outputs already."""

    def output(self, pin: int, level: int) -> None:
        self._pins[pin].state = level

    def pulse_reset(self) -> bool:
        """Resets the panel through its reset pin. Returns False if there is no such pin."""
        if self._reset is None:
            return False
        for level in (self.LOW, self.HIGH):
            self.output(self._reset, level)
            time.sleep(_RESET_SECONDS)
        return True

    def close(self, keep_picture: bool = False) -> None:
        pins, self._pins = self._pins, {}
        for number, pin in pins.items():
            if keep_picture and number == self._reset:
                # Closing the pin would leave it floating, which may reset the panel.
                pin.input_with_pull("up")
                del self._factory.pins[pin.info]
            else:
                pin.close()


OpenSerial = Callable[[PanelWiring, ControlPins], Any]


def open_serial(wiring: PanelWiring, pins: ControlPins, **spi_options: Any) -> Any:
    if wiring.bus == "i2c":
        return luma.core.interface.serial.i2c(port=wiring.port, address=wiring.address)
    return luma.core.interface.serial.spi(
        gpio=pins,
        port=wiring.port,
        device=wiring.device,
        bus_speed_hz=_SPI_HZ,
        gpio_DC=wiring.dc,
        gpio_RST=None,
        **spi_options,
    )


class PanelBus:
    """The panel's I2C or SPI bus. It is opened on first use, since its device file may appear late."""

    def __init__(self, wiring: PanelWiring, factory: Any, opener: OpenSerial = open_serial):
        self.wiring = wiring
        self.pins = ControlPins(wiring, factory)
        self._opener = opener
        self._serial: Any = None

    def command(self, *codes: int) -> None:
        self._opened().command(*codes)

    def data(self, data: bytes) -> None:
        self._opened().data(list(data))

    def status(self) -> int | None:
        """The controller's status byte, or None if it gives none."""
        if self.wiring.bus != "i2c":
            return None
        try:
            # luma has no call for reading, so this uses its private bus. Without that, the panel is
            # treated as one that has no status.
            status = self._opened()._bus.read_byte_data(self.wiring.address, 0x00)
        except Exception:
            return None
        return status & ~_STATUS_BUSY if isinstance(status, int) else None

    def disconnect(self) -> None:
        """Closes the bus. The next transfer opens it again."""
        serial, self._serial = self._serial, None
        if serial is not None:
            with contextlib.suppress(Exception):
                serial.cleanup()

    def _opened(self) -> Any:
        if self._serial is None:
            if self.wiring.bus == "i2c" and self.wiring.address is None:
                self._find_address()
            else:
                self._serial = self._opener(self.wiring, self.pins)
        return self._serial

    def _find_address(self) -> None:
        """Keeps the first usual address that answers, so a loose wire cannot lead to another device later."""
        for address in DEFAULT_ADDRESSES:
            wiring = self.wiring._replace(address=address)
            self._serial = self._opener(wiring, self.pins)
            try:
                self._serial.command(NO_OPERATION)
            except DeviceNotFoundError:
                self.disconnect()
            else:
                self.wiring = wiring
                return
        raise DeviceNotFoundError(
            "I2C device not found on address 0x{:02X} or 0x{:02X}".format(*DEFAULT_ADDRESSES)
        )
