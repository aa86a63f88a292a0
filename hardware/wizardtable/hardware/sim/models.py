"""Models of the panel controllers, which decode the bytes that arrive on the bus."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import Image, ImageChops

from wizardtable.hardware.frames import HEIGHT, PAGES, WIDTH

_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)


class ControllerModel:
    """What the three chips share. Scrolling and the analogue settings are parsed and have no effect."""

    COLUMNS: ClassVar[int] = WIDTH
    ARGUMENTS: ClassVar[Mapping[int, int]] = _SHARED_ARGUMENTS
    IDENTITY: ClassVar[int] = 0  # the low bits of the status byte

    def __init__(self) -> None:
        self.lose_power()

    def lose_power(self) -> None:
        # Memory comes up as noise, which shows unless a whole frame is sent.
        self.memory = [
            bytearray(
                (column * 73 + page * 151 + column * column // 7) % 256 for column in range(self.COLUMNS)
            )
            for page in range(PAGES)
        ]
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.contrast = 0x7F
        self._pending: list[int] = []
        self._page = self._column = 0
        self._start_line = self._offset = 0
        self._rows = HEIGHT
        self._columns_remapped = self._rows_remapped = self._inverted = self._all_on = False

    @property
    def lit(self) -> bool:
        return self.on

    @property
    def status(self) -> int:
        return self.IDENTITY | (0 if self.on else 0x40)

    def command(self, codes: bytes) -> None:
        """A command's arguments may arrive in a later transfer, as on the real chips."""
        for code in codes:
            self._pending.append(code)
            if len(self._pending) > self.ARGUMENTS.get(self._pending[0], 0):
                complete, self._pending = self._pending, []
                self._obey(complete[0], complete[1:])

    def data(self, data: bytes) -> None:
        raise NotImplementedError

    def picture(self) -> Image.Image:
        """The glass, on a module that is upright with both remaps on, as the common ones are."""
        if not self.lit or self._all_on:
            return Image.new("1", (WIDTH, HEIGHT), 255 if self.lit else 0)
        margin = (self.COLUMNS - WIDTH) // 2
        columns = bytearray(WIDTH * PAGES)
        for index, page in enumerate(self.memory):
            columns[index::PAGES] = page[margin : margin + WIDTH]
        image = Image.frombytes("1", (HEIGHT, WIDTH), bytes(columns), "raw", "1;R")
        image = image.transpose(Image.Transpose.TRANSPOSE)
        if shift := (self._start_line + self._offset) % HEIGHT:
            image = ImageChops.offset(image, 0, -shift)
        if self._inverted:
            image = ImageChops.invert(image)
        if self._rows < HEIGHT:
            image.paste(0, (0, self._rows, WIDTH, HEIGHT))
        if not self._columns_remapped:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if not self._rows_remapped:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return image

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code <= 0x0F:
            self._column = self._column & 0xF0 | code
        elif code <= 0x1F:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0x40 <= code <= 0x7F:
            self._start_line = code & 0x3F
        elif 0xB0 <= code <= 0xB7:
            self._page = code & 0x07
        elif 0xC0 <= code <= 0xCF:
            self._rows_remapped = bool(code & 0x08)
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._columns_remapped = code == 0xA1
        elif code in (0xA4, 0xA5):
            self._all_on = code == 0xA5
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code == 0xA8:
            self._rows = (arguments[0] & 0x3F) + 1
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code == 0xD3:
            self._offset = arguments[0] & 0x3F


class Sh1106(ControllerModel):
    """132 columns, written one page at a time. It has no windows, and ignores their commands."""

    COLUMNS = 132
    ARGUMENTS: ClassVar[Mapping[int, int]] = {**_SHARED_ARGUMENTS, 0xAD: 1}
    IDENTITY = 0x08

    def data(self, data: bytes) -> None:
        fitting = data[: max(0, self.COLUMNS - self._column)]
        self.memory[self._page][self._column : self._column + len(fitting)] = fitting
        self._column += len(fitting)


class Ssd1309(ControllerModel):
    """Three addressing modes, two of them within a window. The module makes the panel's voltage."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **_SHARED_ARGUMENTS,
        0x20: 1,
        0x21: 2,
        0x22: 2,
        0xA3: 2,
        0xFD: 1,
        **dict.fromkeys((0x26, 0x27, 0x29, 0x2A), 7),
    }
    IDENTITY = 0x01

    def reset(self) -> None:
        super().reset()
        self._mode = _PAGED
        self._left, self._right, self._top, self._bottom = 0, WIDTH - 1, 0, PAGES - 1

    def data(self, data: bytes) -> None:
        while data:
            last = self._right if self._mode != _PAGED and self._column <= self._right else WIDTH - 1
            count = 1 if self._mode == _VERTICAL else min(len(data), last + 1 - self._column)
            self.memory[self._page][self._column : self._column + count] = data[:count]
            data = data[count:]
            if self._mode == _VERTICAL and self._next_page() != self._top:
                continue
            self._column += count
            if self._column > last:
                self._column = 0 if self._mode == _PAGED else self._left
                if self._mode == _HORIZONTAL:
                    self._next_page()

    def _next_page(self) -> int:
        self._page = self._top if self._page == self._bottom else (self._page + 1) % PAGES
        return self._page

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0x20:
            if arguments[0] & 0x03 != 0x03:
                self._mode = arguments[0] & 0x03
        elif code == 0x21:
            self._left, self._right = (argument & 0x7F for argument in arguments)
            self._column = self._left
        elif code == 0x22:
            self._top, self._bottom = (argument & 0x07 for argument in arguments)
            self._page = self._top
        elif self._mode == _PAGED or not (code <= 0x1F or 0xB0 <= code <= 0xB7):
            super()._obey(code, arguments)
            self._column &= 0x7F


class Ssd1306(Ssd1309):
    """An SSD1309 with a charge pump of its own, without which the glass stays dark."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **_SHARED_ARGUMENTS,
        0x20: 1,
        0x21: 2,
        0x22: 2,
        0x26: 6,
        0x27: 6,
        0x29: 5,
        0x2A: 5,
        0x8D: 1,
        0xA3: 2,
    }
    IDENTITY = 0x06

    def reset(self) -> None:
        super().reset()
        self._pumping = False

    @property
    def lit(self) -> bool:
        return self.on and self._pumping

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0x8D:
            self._pumping = bool(arguments[0] & 0x04)
        else:
            super()._obey(code, arguments)


MODELS: Mapping[str, type[ControllerModel]] = {"ssd1306": Ssd1306, "ssd1309": Ssd1309, "sh1106": Sh1106}
