"""Share, the scoreboard's web server, as the rest of the device sees it."""

from enum import IntEnum
from typing import Literal, NamedTuple, Protocol

# A QR code's squares, row by row, True where dark.
QrCode = tuple[tuple[bool, ...], ...]
WifiProblem = Literal[
    "not-installed", "fixed-address", "no-manager", "no-radio", "blocked", "failed", "stopped"
]


class Level(IntEnum):
    """What Share's pages may do. Each level allows all that those below it do."""

    WATCH = 0
    SEATS = 1
    KEEP_SCORE = 2


class OwnWifi(NamedTuple):
    """The state of the Pi's hotspot. `name` is empty unless it is on."""

    is_starting: bool = False
    name: str = ""
    password: str = ""
    code: QrCode | None = None
    problem: WifiProblem | None = None


class Status(NamedTuple):
    """Share's state: a link, a problem or no network. It has none of these while off or starting."""

    link: str = ""
    code: QrCode | None = None
    problem: str = ""
    has_network: bool = True
    wifi: OwnWifi = OwnWifi()


class ShareSwitch(Protocol):
    """Switches Share on and off, and reports its status. No method blocks."""

    @property
    def level(self) -> Level:
        """The lowest each time that Share is switched on."""

    def set_level(self, level: Level) -> None: ...

    @property
    def is_on(self) -> bool: ...

    @property
    def status(self) -> Status: ...

    def switch_on(self) -> None: ...

    def switch_off(self) -> None: ...

    def start_wifi(self) -> None:
        """Starts the Pi's own Wi-Fi, which ends when Share is switched off."""

    def refresh(self) -> None:
        """Starts a background job that brings `status` up to date."""

    def maintain(self, now: int) -> None:
        """Brings Share back if it was keeping score when the program ended. Called about once a second."""

    def close(self) -> None: ...
