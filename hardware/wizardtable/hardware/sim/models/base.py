"""What every controller has: a memory, and settings that decide how the display shows it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from PIL import Image, ImageChops


class ControllerModel(ABC):
    """A model of a panel's controller chip. Its analogue settings are parsed and have no effect.

    What a data sheet forbids is not obeyed, and is noted in `refused`. `first_column` is for a module whose
    display is not wired to the middle of the memory.
    """

    SIZE: ClassVar[tuple[int, int]] = 128, 64  # of the display
    MEMORY: ClassVar[tuple[int, int]] = 8, 128  # pages or rows, and the bytes of each
    IDENTITY: ClassVar[int] = 0  # the low bits of the status byte

    def __init__(self, first_column: int | None = None) -> None:
        self.refused: set[str] = set()
        self._first_column = first_column
        self.lose_power()

    def lose_power(self) -> None:
        # Memory comes up as noise, which shows unless a whole frame is sent.
        lines, length = self.MEMORY
        noise = bytes((index * 73 + index * index // 7) % 256 for index in range(lines + length))
        self.memory = [bytearray(noise[line : line + length]) for line in range(lines)]
        self.reset()

    def reset(self) -> None:
        self.on = False
        self.contrast = 0x7F
        self._pending: list[int] = []
        self._start_line = self._offset = 0
        self._rows = self.SIZE[1]
        self._mirrored = self._flipped = True  # the common modules are upright with both remaps on
        self._inverted = False
        self._forced: int | None = None  # the level of every pixel, whatever the memory holds

    @property
    def lit(self) -> bool:
        return self.on

    @property
    def status(self) -> int:
        return self.IDENTITY | (0 if self.on else 0x40)

    @abstractmethod
    def command(self, codes: bytes) -> None: ...

    @abstractmethod
    def data(self, data: bytes) -> None: ...

    @abstractmethod
    def _scanned(self) -> Image.Image:
        """The memory behind the display, with a row of pixels for each row that the chip scans."""

    def picture(self) -> Image.Image:
        if not self.lit or self._forced is not None:
            return Image.new("1", self.SIZE, self._forced if self.lit else 0)
        image = self._scanned()
        if shift := self._start_line + self._offset:
            image = ImageChops.offset(image, 0, -shift)
        image = image.crop((0, 0, *self.SIZE))
        if self._inverted:
            image = ImageChops.invert(image)
        if self._rows < image.height:
            image.paste(0, (0, self._rows, *self.SIZE))
        if self._mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if self._flipped:
            image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        return image
