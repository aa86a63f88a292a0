"""Share, the scoreboard's web server, as the rest of the device sees it."""

from typing import Literal, NamedTuple, Protocol

# Rows of the code's squares, True where dark.
QrCode = tuple[tuple[bool, ...], ...]
WifiProblem = Literal[
    "not-installed", "fixed-address", "no-manager", "no-radio", "blocked", "failed", "stopped"
]


class OwnWifi(NamedTuple):
    """The Pi's hotspot. It has a name while it is on."""

    is_starting: bool = False
    name: str = ""
    password: str = ""
    code: QrCode | None = None
    problem: WifiProblem | None = None


class Status(NamedTuple):
    """How Share stands: with a link, a problem or no network, or with none of them while off or starting."""

    link: str = ""
    code: QrCode | None = None
    problem: str = ""
    has_network: bool = True
    wifi: OwnWifi = OwnWifi()


class ShareSwitch(Protocol):
    """Switches Share on and off, and tells how it stands. No method blocks."""

    # Whether phones may press the seat buttons. False each time that Share is switched on.
    allows_presses: bool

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

    def close(self) -> None: ...
