"""Which pin does what on each board. Pins are BCM numbers; a button connects its pin to ground."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

DIRECTIONS = ("up", "down", "left", "right")
CONTROLS = (*DIRECTIONS, "ok", "a", "b")
SEATS = tuple(f"seat{number}" for number in range(1, 8))


class Controller(NamedTuple):
    size: tuple[int, int]
    offset: int  # the column of its memory that most modules show first
    offsets: range  # the columns that a module may show first


_CONTROLLERS = {
    "ssd1306": Controller((128, 64), 0, range(5)),
    "ssd1309": Controller((128, 64), 0, range(5)),
    "ssd1315": Controller((128, 64), 0, range(5)),
    "sh1106": Controller((128, 64), 2, range(5)),
    "sh1107": Controller((128, 128), 0, range(128)),
    "ssd1322": Controller((256, 64), 28, range(57)),  # its columns are four pixels wide
}
CONTROLLERS = tuple(_CONTROLLERS)
BUSES = ("i2c", "spi")
SPI_ONLY = ("ssd1322",)
DEFAULT_ADDRESSES = (0x3C, 0x3D)


# GPIO 0 and 1 belong to a HAT's EEPROM.
PINS = range(2, 28)
# Free on every board, with either bus.
DEFAULT_DIAL = (14, 15)
# For each USB device in the config, by "vendor:product" or "vendor:product@port":
# the button of each key, as in keymaps.py.
KeyMaps = Mapping[str, Mapping[str, str]]


class PanelWiring(NamedTuple):
    controller: str = "ssd1306"
    bus: str = "i2c"
    port: int = 1
    address: int | None = None  # I2C only; None for whichever of the usual two answers
    device: int = 0  # SPI only: the chip select
    dc: int | None = None  # SPI only: the data/command pin
    reset: int | None = None
    rotation: int = 0  # 180 where the display is mounted upside down
    offset: int | None = None  # None for the controller's usual first column
    heal: bool = True  # whether to resend the picture regularly, in case noise has garbled it

    @property
    def size(self) -> tuple[int, int]:
        return _CONTROLLERS[self.controller].size

    @property
    def offsets(self) -> range:
        return _CONTROLLERS[self.controller].offsets

    @property
    def first_column(self) -> int:
        return _CONTROLLERS[self.controller].offset if self.offset is None else self.offset

    @property
    def device_file(self) -> str:
        return f"/dev/i2c-{self.port}" if self.bus == "i2c" else f"/dev/spidev{self.port}.{self.device}"

    @property
    def bus_pins(self) -> Mapping[int, str]:
        """The pins that the kernel takes for this bus. Those of higher ports depend on an overlay."""
        if self.bus == "i2c":
            return {2: "SDA", 3: "SCL"} if self.port == 1 else {}
        if self.port == 0:
            return {7: "CE1", 8: "CE0", 9: "MISO", 10: "MOSI", 11: "SCLK"}
        if self.port == 1:
            selects = {18 - device: f"CE{device}" for device in range(self.device + 1)}
            return {19: "MISO", 20: "MOSI", 21: "SCLK", **selects}
        return {}


DEFAULT_SPI = PanelWiring(bus="spi", port=0, dc=24, reset=25)


class Contacts(NamedTuple):
    """How the switches behave: their debounce times, and the buttons whose pins are high when pressed."""

    press_ms: int = 2  # noise on a long wire lasts well under 1 ms
    release_ms: int = 20  # a worn switch drops out for 12 ms, and rebounds after 15
    active_high: frozenset[str] = frozenset()
    dial_steps: int = 4  # edges of the dial's two pins from one click to the next


class Board(NamedTuple):
    name: str
    buttons: Mapping[str, tuple[int, ...]]
    panel: PanelWiring
    buzzer: int | None = None
    joystick: bool = False  # clicking a joystick can press a direction too
    contacts: Contacts = Contacts()
    dial: tuple[int, int] | None = None  # turning clockwise closes the first pin first
    usb_keys: KeyMaps | None = None  # None if USB keys are switched off

    @property
    def has_seats(self) -> bool:
        return self.usb_keys is not None or any(seat in self.buttons for seat in SEATS)

    def pin_uses(self) -> list[tuple[int, str]]:
        """Every pin that the program claims, with what it is for."""
        uses = [(pin, button) for button, pins in self.buttons.items() for pin in pins]
        uses += [(pin, "dial") for pin in self.dial or ()]
        outputs = ((self.buzzer, "buzzer"), (self.panel.dc, "dc"), (self.panel.reset, "reset"))
        return uses + [(pin, use) for pin, use in outputs if pin is not None]

    def free_pins(self) -> list[int]:
        taken = {pin for pin, _ in self.pin_uses()} | set(self.panel.bus_pins)
        return [pin for pin in PINS if pin not in taken]

    def with_a_dial(self) -> "Board":
        """The same board, with a dial added if it has none and has room for one."""
        free = sorted(self.free_pins(), key=lambda pin: pin not in DEFAULT_DIAL)
        return self if self.dial or len(free) < 2 else self._replace(dial=(free[0], free[1]))


def _buttons(**pins: int | tuple[int, ...]) -> Mapping[str, tuple[int, ...]]:
    return MappingProxyType({name: (pin,) if isinstance(pin, int) else pin for name, pin in pins.items()})


_BONNET_PINS = {"up": 17, "down": 22, "left": 27, "right": 23, "ok": 4, "a": 5, "b": 6}
_SEAT_PINS = dict(zip(SEATS, (13, 16, 18, 19, 20, 21, 26), strict=True))

BOARDS: Mapping[str, Board] = MappingProxyType(
    {
        board.name: board
        for board in (
            Board("table", _buttons(**_BONNET_PINS, **_SEAT_PINS), PanelWiring(), buzzer=12),
            Board("adafruit-bonnet", _buttons(**_BONNET_PINS), PanelWiring(), joystick=True),
            Board(
                "waveshare-hat",
                _buttons(up=6, down=19, left=5, right=26, ok=(21, 13), a=20, b=16),
                DEFAULT_SPI._replace(controller="sh1106", rotation=180),
                joystick=True,
            ),
        )
    }
)
