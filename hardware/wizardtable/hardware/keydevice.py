"""One of the kernel's input devices, read as keys. The calls are those of <linux/input.h>.

python-evdev has no call for the mask that hides all other keys, and is not pure Python.
"""

import os
import re
import struct
from array import array
from collections.abc import Iterable, Iterator
from typing import Any

_SYNC, _KEY, _AXIS = 0, 1, 3
_DROPPED, _REPEAT = 3, 2
_STICK = (0, 1)
# The kernel's time, which is not used, then the type, the code and the value.
_EVENT = struct.Struct("LLHHi")
_BITS_SIZE = 96
_GET_ID, _GET_BITS, _GET_AXIS = 0x80084502, 0x80004520 | _BITS_SIZE << 16, 0x80184540
_GET_PORT, _GET_SERIAL = 0x81004507, 0x81004508
_GRAB, _SET_MASK = 0x40044590, 0x40104593
# A TV's remote control also arrives as a keyboard, over HDMI.
_USB, _BLUETOOTH = 3, 5
# How far a stick must be pushed to count, and to go on counting. The gap stops a shaky thumb from repeating.
_PUSHED, _STILL_PUSHED = 0.6, 0.4


class KeyDevice:
    """An open input device, with keys named as in keymaps.py. Calls raise OSError once it is unplugged."""

    def __init__(self, path: str):
        self.descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        try:
            bus, vendor, product, _ = struct.unpack("4H", self._ask(_GET_ID))
            self._axes = {
                code: struct.unpack("6i", self._ask(_GET_AXIS + code)) for code in self._codes(_AXIS)
            }
            self.keys = {f"key{code}" for code in self._codes(_KEY)}
            # Bluetooth devices all have the Pi's own adapter for a port.
            port = self._text(_GET_SERIAL if bus == _BLUETOOTH else _GET_PORT)
        except OSError:
            self.close()
            raise
        self.id = f"{vendor:04x}:{product:04x}"
        # Two encoders of one kit differ only in where they are plugged in.
        self.id_at_port = f"{self.id}@{port}" if port else self.id
        self.is_plugged_in = bus in (_USB, _BLUETOOTH)
        self.keys |= {f"axis{code}{end}" for code in self._axes for end in "-+"}
        self._down: set[str] = set()
        self._is_grabbed = False
        # A trigger rests at one end of its axis, so that end is not a key. The stick's axes are spared,
        # since they can read as at one end until they first report.
        for code, (value, *_) in self._axes.items():
            resting = {key for key, _ in self._tilt(code, value)}
            if code not in _STICK:
                self.keys -= resting

    def listen_only_to(self, keys: Iterable[str]) -> None:
        """Has the kernel report only these keys, so that this program never sees the others."""
        names = {key.rstrip("-+") for key in keys}
        for kind, prefix in ((_KEY, "key"), (_AXIS, "axis")):
            self._mask(kind, [int(name.removeprefix(prefix)) for name in names if name.startswith(prefix)])
        self._mask(_SYNC, [_KEY, _AXIS])

    def grab(self, wanted: bool = True) -> None:
        """Takes the device from the Pi's console, so that its keys type nothing there, or gives it back."""
        if wanted != self._is_grabbed:
            self._call(_GRAB, int(wanted))
            self._is_grabbed = wanted

    def read(self) -> Iterator[tuple[str, bool]]:
        for _, _, kind, code, value in _EVENT.iter_unpack(os.read(self.descriptor, 64 * _EVENT.size)):
            if kind == _KEY and value != _REPEAT:
                yield from self._move(f"key{code}", bool(value))
            elif kind == _AXIS and code in self._axes:
                yield from self._tilt(code, value)
            elif (kind, code) == (_SYNC, _DROPPED):
                # A release may be among the events that the kernel had no room for.
                yield from self.release_all()

    def release_all(self) -> list[tuple[str, bool]]:
        held, self._down = self._down, set()
        return [(key, False) for key in sorted(held)]

    def close(self) -> None:
        os.close(self.descriptor)

    def _tilt(self, code: int, value: int) -> Iterator[tuple[str, bool]]:
        _, least, most, *_ = self._axes[code]
        tilt = (2 * value - least - most) / max(1, most - least)
        for key, push in ((f"axis{code}-", -tilt), (f"axis{code}+", tilt)):
            yield from self._move(key, push > (_STILL_PUSHED if key in self._down else _PUSHED))

    def _move(self, key: str, down: bool) -> Iterator[tuple[str, bool]]:
        if down != (key in self._down):
            self._down ^= {key}
            yield key, down

    def _codes(self, kind: int) -> list[int]:
        bits = int.from_bytes(self._ask(_GET_BITS + kind), "little")
        return [code for code in range(bits.bit_length()) if bits >> code & 1]

    def _text(self, request: int) -> str:
        """Asks the kernel for a string, and keeps only characters that are safe to quote in the config."""
        try:
            text = self._ask(request).partition(b"\0")[0].decode("ascii", "ignore")
        except FileNotFoundError:  # the driver gives none
            return ""
        return re.sub(r"[^\w.:/-]", "", text.lower())

    def _mask(self, kind: int, codes: list[int]) -> None:
        bits = array("B", sum(1 << code for code in codes).to_bytes(_BITS_SIZE, "little"))
        self._call(_SET_MASK, struct.pack("=IIQ", kind, _BITS_SIZE, bits.buffer_info()[0]))

    def _ask(self, request: int) -> bytes:
        # An ioctl's number holds the size of its answer.
        size = (request >> 16) & 0x3FFF
        return bytes(self._call(request, bytes(size)))

    def _call(self, request: int, argument: Any) -> Any:
        import fcntl  # which Windows lacks

        return fcntl.ioctl(self.descriptor, request, argument)
