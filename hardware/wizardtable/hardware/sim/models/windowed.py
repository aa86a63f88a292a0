"""The SSD1306 and its kin, which can fill a window of pages and columns."""

from collections.abc import Mapping
from typing import ClassVar

from PIL import Image, ImageChops

from wizardtable.hardware.sim.models.paged import PagedModel

_HORIZONTAL, _VERTICAL, _PAGED = 0, 1, 2
_PAGES, _COLUMNS = PagedModel.MEMORY


class Ssd1309(PagedModel):
    """The SSD1309: three addressing modes, two of them within a window. It has no charge pump of its own."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **PagedModel.ARGUMENTS,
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
        self._scrolling = self._locked = False
        self._left, self._right, self._top, self._bottom = 0, _COLUMNS - 1, 0, _PAGES - 1

    def data(self, data: bytes) -> None:
        if self._scrolling:
            self.refused.add("pixels while it scrolls")
            return
        while data and not self._locked:
            last = self._right if self._mode != _PAGED and self._column <= self._right else _COLUMNS - 1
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

    def _scanned(self) -> Image.Image:
        """The memory as shown. Scrolling is modelled as a fixed shift of 16 pixels."""
        return ImageChops.offset(super()._scanned(), 16 * self._scrolling, 0)

    def _next_page(self) -> int:
        self._page = self._top if self._page == self._bottom else (self._page + 1) % _PAGES
        return self._page

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0xFD:
            self._locked = bool(arguments[0] & 0x04)
        elif self._locked:
            return
        elif code in (0x2E, 0x2F):
            self._scrolling = code == 0x2F
        elif code == 0x20:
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
    """An SSD1309 with a charge pump of its own, without which the display stays dark."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {
        **Ssd1309.ARGUMENTS,
        **dict.fromkeys((0x23, 0x8D, 0xD6), 1),
        **dict.fromkeys((0x26, 0x27), 6),
        **dict.fromkeys((0x29, 0x2A), 5),
    }
    IDENTITY = 0x06

    def reset(self) -> None:
        super().reset()
        self._pumping = False

    @property
    def lit(self) -> bool:
        return self.on and self._pumping

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code == 0x8D and not self._locked:
            self._pumping = bool(arguments[0] & 0x04)
        else:
            super()._obey(code, arguments)
