"""The SSD1322: rows of four bits a pixel, with a command's arguments sent as data."""

from PIL import Image

from wizardtable.hardware.sim.models.base import ControllerModel

_WRITE_MEMORY, _LOCK = 0x5C, 0xFD
_ARGUMENTS = {0x15: 2, 0x75: 2, 0xA0: 2, 0xA1: 1, 0xA2: 1, 0xC1: 1, 0xCA: 1, _LOCK: 1}
_LAST_ROW, _LAST_COLUMN = 127, 119  # a column is four pixels, in two bytes
_CENTRED = 28  # the first column of the middle 256 of a row's 480 pixels
_NIBBLES_SWAPPED = bytes(byte >> 4 | byte << 4 & 0xF0 for byte in range(256))


class Ssd1322(ControllerModel):
    """A model in which any grey counts as lit, and the write address can only advance along a row."""

    SIZE = 256, 64
    MEMORY = 128, 240

    def reset(self) -> None:
        super().reset()
        self._mirrored = self._nibbles_in_order = self._locked = False
        self._left, self._right, self._top, self._bottom = 0, _LAST_COLUMN, 0, _LAST_ROW
        self._row = self._byte = 0

    def command(self, codes: bytes) -> None:
        """Takes command codes. Each ends the command before it, even if that still lacks arguments."""
        for code in codes:
            self._pending = []
            if self._locked and code != _LOCK:
                continue
            if code in _ARGUMENTS or code == _WRITE_MEMORY:
                self._pending = [code]
            elif 0xA4 <= code <= 0xA7:
                self._forced, self._inverted = {0xA4: 0, 0xA5: 255}.get(code), code == 0xA7
            elif code in (0xAE, 0xAF):
                self.on = code == 0xAF

    def data(self, data: bytes) -> None:
        if self._pending == [_WRITE_MEMORY]:
            self._write(data)
        elif self._pending:
            code, *arguments = self._pending = [*self._pending, *data]
            if len(arguments) >= _ARGUMENTS[code]:
                self._pending = []
                self._obey(code, arguments[0], arguments[_ARGUMENTS[code] - 1])

    def _write(self, data: bytes) -> None:
        while data:
            end = 2 * self._right + 2
            fitting, data = data[: end - self._byte], data[end - self._byte :]
            self.memory[self._row][self._byte : self._byte + len(fitting)] = fitting
            self._byte += len(fitting)
            if self._byte == end:
                self._byte = 2 * self._left
                self._row = self._top if self._row == self._bottom else (self._row + 1) & _LAST_ROW

    def _obey(self, code: int, first: int, last: int) -> None:
        if code == 0x15:
            self._right = min(last, _LAST_COLUMN)
            self._left = min(first, self._right)
            self._byte = 2 * self._left
        elif code == 0x75:
            self._row = self._top = first & _LAST_ROW
            self._bottom = last & _LAST_ROW
        elif code == 0xA0:
            self._mirrored, self._flipped = bool(first & 0x02), not first & 0x10
            self._nibbles_in_order = bool(first & 0x04)
        elif code == 0xA1:
            self._start_line = first & _LAST_ROW
        elif code == 0xA2:
            self._offset = first & _LAST_ROW
        elif code == 0xC1:
            self.contrast = first
        elif code == 0xCA:
            self._rows = (first & _LAST_ROW) + 1
        elif code == _LOCK:
            self._locked = bool(first & 0x04)

    def _scanned(self) -> Image.Image:
        first = 2 * (_CENTRED if self._first_column is None else self._first_column)
        rows = bytearray().join(row[first : first + self.SIZE[0] // 2] for row in self.memory)
        if not self._nibbles_in_order:
            rows = rows.translate(_NIBBLES_SWAPPED)
            rows[0::2], rows[1::2] = rows[1::2], rows[0::2]
        grey = Image.frombytes("L", (self.SIZE[0], len(self.memory)), bytes(rows), "raw", "L;4")
        return grey.point([0] + [255] * 255, "1")
