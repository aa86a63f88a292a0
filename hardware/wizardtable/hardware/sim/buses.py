"""Stand-ins for smbus2's SMBus and spidev's SpiDev, with a controller model on the far end."""

import errno
import os
import threading
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from wizardtable.hardware.sim.models import ControllerModel

_I2C_DATA = 0x40
# Linux's EREMOTEIO, which a Pi reports for a byte that nobody acknowledges.
_NOT_ACKNOWLEDGED = getattr(errno, "EREMOTEIO", errno.EIO)


class Wire:
    """Carries bytes to the model, counts them, and fails on demand."""

    def __init__(self, model: ControllerModel):
        self.model = model
        self.lock = threading.Lock()  # held while the model changes
        self.plugged = True
        self.bytes = 0
        self.on_transfer: Callable[[int], None] | None = None
        self.break_after: int | None = None  # one transfer fails once this many more bytes have arrived
        self.read_status: Callable[[], int] = lambda: model.status

    def count(self, size: int) -> None:
        self.bytes += size
        if self.on_transfer is not None:
            self.on_transfer(size)

    def transfer(self, is_data: bool, payload: bytes, framing: int) -> None:
        arriving = payload[: self.break_after]
        self.count(framing + len(arriving))
        if self.plugged:
            with self.lock:
                receive = self.model.data if is_data else self.model.command
                receive(arriving)
        if self.break_after is not None:
            self.break_after -= len(payload)
            if self.break_after < 0:
                self.break_after = None
                raise OSError(errno.EIO, os.strerror(errno.EIO))


class I2cMessage(NamedTuple):
    """As much of smbus2's i2c_msg as the bus reads. smbus2 itself does not import on Windows."""

    addr: int
    content: list[int]

    def __bytes__(self) -> bytes:
        return bytes(self.content)


class I2cBus:
    def __init__(self, wire: Wire, address: int):
        self._wire = wire
        self._address = address

    def write_i2c_block_data(self, address: int, control: int, data: Iterable[int]) -> None:
        self._call(address)
        self._wire.transfer(bool(control & _I2C_DATA), bytes(data), framing=2)

    def i2c_rdwr(self, message: Any) -> None:
        content = bytes(message)
        self.write_i2c_block_data(message.addr, content[0], content[1:])

    def read_byte_data(self, address: int, control: int) -> int:
        self._call(address)
        self._wire.count(4)  # the address, the control byte, the address again, the answer
        return self._wire.read_status()

    def close(self) -> None:
        pass

    def _call(self, address: int) -> None:
        if address != self._address or not self._wire.plugged:
            self._wire.count(1)
            raise OSError(_NOT_ACKNOWLEDGED, os.strerror(_NOT_ACKNOWLEDGED))


class SpiDevice:
    """A stand-in for SpiDev. SPI has no acknowledgement, so writing to an unplugged panel succeeds."""

    max_speed_hz = 0

    def __init__(self, wire: Wire, dc_is_high: Callable[[], bool]):
        self._wire = wire
        self._dc_is_high = dc_is_high

    def open(self, port: int, device: int) -> None:
        pass

    def writebytes(self, data: Iterable[int]) -> None:
        self._wire.transfer(self._dc_is_high(), bytes(data), framing=0)

    def close(self) -> None:
        pass
