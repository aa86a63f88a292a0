"""What to send to each kind of panel chip. Data sheets and the config call that chip the controller."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from wizardtable.hardware import frames
from wizardtable.hardware.bus import NO_OPERATION, PanelBus
from wizardtable.hardware.frames import Frame, Window
from wizardtable.hardware.luma_setup import Command, luma_set_up

_DISPLAY_OFF, _DISPLAY_ON, _CONTRAST = 0xAE, 0xAF, 0x81
_MAX_ARGUMENTS = 7
# Most controllers' memory is this wide. With an offset, the picture runs past its end.
_COLUMNS = 128


class PanelDriver(ABC):
    """Sends luma.oled's set-up, and the parts of a frame that changed. It raises what the bus raises."""

    RESET_SECONDS = 0.0  # from a reset until it takes commands
    # luma sends a whole set-up as one run of bytes. These commands take the next byte as their argument.
    _TAKE_AN_ARGUMENT: tuple[int, ...] = (0x8D, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
    # The command of luma's set-up that darkens the panel. It is left out, since the panel may be in use.
    _DARKEN = _DISPLAY_OFF
    # Commands that replace luma's of the same code.
    _CORRECTIONS: tuple[Command, ...] = ()
    # Settings that noise can change and that the set-up leaves out, with the values that a reset gives.
    _DEFAULTS: tuple[int, ...] = ()
    # Set-up commands that are not sent again while the panel is lit. docs/panels.md has the reasons.
    _NOT_REPEATED: tuple[int, ...] = ()

    pack = staticmethod(frames.pack_across)

    def __init__(self, bus: PanelBus):
        self._bus = bus
        self._wiring = bus.wiring
        self._offset = bus.wiring.first_column
        self.pages = bus.wiring.size[1] // 8
        commands = self._split(luma_set_up(bus.wiring.controller, bus.wiring.size))
        corrections = {command[0]: command for command in self._CORRECTIONS}
        self._setup = [corrections.get(codes[0], codes) for codes in commands if codes[0] != self._DARKEN]

    def _split(self, calls: Iterable[Command]) -> Iterator[Command]:
        """Cuts what luma sent into single commands."""
        codes = (code for call in calls for code in call)
        for code in codes:
            yield (code, next(codes)) if code in self._TAKE_AN_ARGUMENT else (code,)

    def resync(self) -> None:
        """Sends no-ops, since noise or a broken transfer may have left a command waiting for arguments."""
        self._bus.command(*[NO_OPERATION] * _MAX_ARGUMENTS, *self._DEFAULTS)

    def set_up(self, contrast: int) -> None:
        """Sends every setting, to a panel that may have been reset. It may leave the display off."""
        self._send_commands(self._setup)
        self.set_contrast(contrast)

    def refresh(self, contrast: int) -> None:
        """Sends the settings that are safe while the display is on. They are enough for the right picture."""
        self._send_commands(codes for codes in self._setup if codes[0] not in self._NOT_REPEATED)
        if _CONTRAST not in self._NOT_REPEATED:
            self.set_contrast(contrast)

    def set_contrast(self, level: int) -> None:
        self._bus.command(_CONTRAST, level)

    def switch(self, on: bool) -> None:
        self._bus.command(_DISPLAY_ON if on else _DISPLAY_OFF)

    def send_frame(self, old: Frame | None, new: Frame) -> None:
        """Sends the parts of `new` that differ from `old`, or all of it if `old` is None."""
        if old is None:
            self._send(new, [(page, page + 1, 0, len(new[0])) for page in range(len(new))])
        else:
            self._send(new, frames.changed_runs(old, new))

    def send_page(self, frame: Frame, page: int) -> None:
        """Sends one page, which is eight rows of pixels."""
        self._send(frame, [(page, page + 1, 0, len(frame[page]))])

    def _send_commands(self, commands: Iterable[Command]) -> None:
        self._bus.command(*b"".join(map(bytes, commands)))

    def _split_at_end_of_memory(self, runs: list[Window]) -> list[Window]:
        """Splits runs at the memory's last column, since controllers differ in what follows it."""
        edge = _COLUMNS - self._offset
        before = [(top, bottom, start, min(end, edge)) for top, bottom, start, end in runs if start < edge]
        after = [(top, bottom, max(start, edge), end) for top, bottom, start, end in runs if end > edge]
        return before + after

    @abstractmethod
    def _send(self, frame: Frame, runs: list[Window]) -> None: ...


class _Ssd1306(PanelDriver):
    _TAKE_AN_ARGUMENT = (*PanelDriver._TAKE_AN_ARGUMENT, 0x20)  # the addressing mode
    # Unlocked; no scrolling, fading or zoom.
    _DEFAULTS: tuple[int, ...] = (0xFD, 0x12, 0x2E, 0x23, 0x00, 0xD6, 0x00)

    def _send(self, frame: Frame, runs: list[Window]) -> None:
        # Six bytes of commands; I2C adds an address and a control byte to them and to the data.
        windows = frames.stacked(runs, overhead=10 if self._wiring.bus == "i2c" else 6)
        offset = self._offset
        for top, bottom, start, end in self._split_at_end_of_memory(windows) if offset else windows:
            self._bus.command(0x21, start + offset, end + offset - 1, 0x22, top, bottom - 1)  # columns, pages
            self._bus.data(b"".join([page[start:end] for page in frame[top:bottom]]))


class _Ssd1309(_Ssd1306):
    RESET_SECONDS = 0.1
    # luma gives it an SSD1306's VCOMH level. This is the one that u8g2 uses.
    _CORRECTIONS = ((0xDB, 0x20),)
    _DEFAULTS = (0xFD, 0x12, 0x2E)  # unlocked; no scrolling
    _NOT_REPEATED = (0x8D, 0xD5, 0xD9, 0xDB)  # the charge pump that it lacks, clock, precharge, VCOMH


class _Sh1107(PanelDriver):
    """The SH1107, which has no windows of several pages, so each run is sent by itself."""

    _DEFAULTS: tuple[int, ...] = (0xA0, 0xC0, 0xDC, 0x00)  # no remap or shift
    # The electrical settings, and 0xDA, which is an SH1106 command.
    _NOT_REPEATED: tuple[int, ...] = (_CONTRAST, 0xD5, 0xD9, 0xDA, 0xDB)
    _CONVERTER_ON: tuple[int, ...] = (0xAD, 0x81)

    def set_up(self, contrast: int) -> None:
        # The data sheet allows the converter's command only while the display is off.
        self._bus.command(_DISPLAY_OFF, *self._CONVERTER_ON)
        super().set_up(contrast)

    def _send(self, frame: Frame, runs: list[Window]) -> None:
        for page, _, start, end in self._split_at_end_of_memory(runs):
            self._send_run(page, (start + self._offset) % _COLUMNS, frame[page][start:end])

    def _send_run(self, page: int, column: int, pixels: bytes) -> None:
        # The page, and then the column in two halves.
        self._bus.command(0xB0 | page, column & 0x0F, 0x10 | column >> 4)
        self._bus.data(pixels)


class _Sh1106(_Sh1107):
    _DEFAULTS = ()
    # The electrical settings, the addresses, and 0x20 and 0x8D, which are SSD1306 commands.
    _NOT_REPEATED = (_CONTRAST, 0x00, 0x10, 0x20, 0x8D, 0xB0, 0xD5, 0xD9, 0xDB)
    _CONVERTER_ON = (0x32, 0xAD, 0x8B)  # at 8 V

    def _send(self, frame: Frame, runs: list[Window]) -> None:
        """Sends each run unsplit: the memory has 132 columns, so any offset fits."""
        for page, _, start, end in runs:
            self._send_run(page, start + self._offset, frame[page][start:end])


class _Ssd1322(PanelDriver):
    """The SSD1322, which takes rows of four bits a pixel. Only the parts sent are widened from one bit."""

    pack = staticmethod(frames.pack_down)

    _DARKEN = 0xA4
    _NOT_REPEATED = (0xAB, 0xB1, 0xB3, 0xB4, 0xB5, 0xB6, 0xBB, 0xBE, 0xD1)  # the electrical settings
    # A window is six transfers, which take about as long as ten of a frame's bytes once widened.
    _OVERHEAD = 10
    # For each pair of a byte's pixels, the byte that the panel takes.
    _WIDENED = tuple(
        bytes((0x00, 0xF0, 0x0F, 0xFF)[byte >> shift & 3] for byte in range(256)) for shift in (0, 2, 4, 6)
    )

    def _split(self, calls: Iterable[Command]) -> Iterator[Command]:
        """Returns the calls unchanged: for this controller, luma makes one call for each command."""
        return iter(calls)

    def resync(self) -> None:
        """Does nothing: arguments go as data, so a command is never taken for one."""

    def set_contrast(self, level: int) -> None:
        self._command(0xC1, level)  # contrast

    def send_page(self, frame: Frame, page: int) -> None:
        self._send(frame, [(0, len(frame), 8 * page, 8 * page + 8)])

    def _send(self, frame: Frame, runs: list[Window]) -> None:
        for left, right, top, bottom in frames.stacked(runs, self._OVERHEAD):
            narrow = bytearray((right - left) * (bottom - top))
            for index, page in enumerate(frame[left:right]):
                narrow[index :: right - left] = page[top:bottom]
            wide = bytearray(4 * len(narrow))
            for index, table in enumerate(self._WIDENED):
                wide[index::4] = narrow.translate(table)
            self._command(0x15, self._offset + 2 * left, self._offset + 2 * right - 1)  # columns
            self._command(0x75, top, bottom - 1)  # rows
            self._bus.command(0x5C)  # what follows is pixels
            self._bus.data(bytes(wide))

    def _send_commands(self, commands: Iterable[Command]) -> None:
        for codes in commands:
            self._command(*codes)

    def _command(self, code: int, *arguments: int) -> None:
        self._bus.command(code)
        if arguments:
            self._bus.data(bytes(arguments))


_KINDS: dict[str, type[PanelDriver]] = {
    "ssd1306": _Ssd1306,
    "ssd1309": _Ssd1309,
    "ssd1315": _Ssd1306,
    "sh1106": _Sh1106,
    "sh1107": _Sh1107,
    "ssd1322": _Ssd1322,
}


def driver_for(bus: PanelBus) -> PanelDriver:
    return _KINDS[bus.wiring.controller](bus)
