"""Controllers whose memory is pages: a byte is eight stacked pixels, lowest bit on top."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import Image

from wizardtable.hardware.sim.models.base import ControllerModel


class PagedModel(ControllerModel):
    ARGUMENTS: ClassVar[Mapping[int, int]] = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)

    def reset(self) -> None:
        super().reset()
        self._page = self._column = 0

    def command(self, codes: bytes) -> None:
        """Obeys each complete command. Its arguments may arrive in a later transfer, as on the real chips."""
        for code in codes:
            self._pending.append(code)
            if len(self._pending) > self.ARGUMENTS.get(self._pending[0], 0):
                complete, self._pending = self._pending, []
                self._obey(complete[0], complete[1:])

    def data(self, data: bytes) -> None:
        page = self.memory[self._page]
        fitting = data[: max(0, len(page) - self._column)]
        page[self._column : self._column + len(fitting)] = fitting
        self._column += len(fitting)

    def _scanned(self) -> Image.Image:
        (width, height), (pages, length) = self.SIZE, self.MEMORY
        first = (length - width) // 2 if self._first_column is None else self._first_column
        columns = bytearray(width * pages)
        for index, page in enumerate(self.memory):
            columns[index::pages] = (page * 2)[first : first + width]
        image = Image.frombytes("1", (height, width), bytes(columns), "raw", "1;R")
        return image.transpose(Image.Transpose.TRANSPOSE)

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code <= 0x0F:
            self._column = self._column & 0xF0 | code
        elif code <= 0x1F:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif 0xB0 <= code < 0xB0 + len(self.memory):
            self._page = code & 0x0F
        elif 0xC0 <= code <= 0xCF:
            self._flipped = not code & 0x08
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA0
        elif code in (0xA4, 0xA5):
            self._forced = 255 if code == 0xA5 else None
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code == 0xA8:
            self._rows = arguments[0] % self.SIZE[1] + 1
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code == 0xD3:
            self._offset = arguments[0]


class Sh1106(PagedModel):
    """The SH1106: 132 columns, written one page at a time. It has no windows, and ignores their commands."""

    MEMORY = 8, 132
    ARGUMENTS: ClassVar[Mapping[int, int]] = {**PagedModel.ARGUMENTS, 0xAD: 1}
    IDENTITY = 0x08

    def reset(self) -> None:
        super().reset()
        self._converting = True

    @property
    def lit(self) -> bool:
        return self.on and self._converting

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0xAD and self.on:
            self.refused.add("AD while the display is on")
        elif code == 0xAD:
            self._converting = bool(arguments[0] & 0x01)
        else:
            super()._obey(code, arguments)


class Sh1107(Sh1106):
    """The SH1107: sixteen pages. It scans columns where the others scan rows, so shifts go sideways."""

    SIZE = 128, 128
    MEMORY = 16, 128
    ARGUMENTS: ClassVar[Mapping[int, int]] = {**Sh1106.ARGUMENTS, 0xDC: 1}
    IDENTITY = 0x07

    def reset(self) -> None:
        super().reset()
        self._steps_down = False

    def data(self, data: bytes) -> None:
        if not self._steps_down:
            super().data(data)
            return
        for byte in data:
            self.memory[self._page][self._column & 0x7F] = byte
            self._page = (self._page + 1) % len(self.memory)

    def picture(self) -> Image.Image:
        # Upright with neither remap on, as luma leaves it.
        return super().picture().transpose(Image.Transpose.TRANSVERSE)

    def _scanned(self) -> Image.Image:
        return super()._scanned().transpose(Image.Transpose.TRANSPOSE)

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code in (0x20, 0x21):
            self._steps_down = code == 0x21
        elif code == 0xDC:
            self._start_line = arguments[0]
        elif not 0x40 <= code <= 0x7F:
            super()._obey(code, arguments)
