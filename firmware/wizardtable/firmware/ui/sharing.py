"""Share, the scoreboard's web server, as the rest of the device sees it."""

from typing import NamedTuple, Protocol

# Rows of the code's squares, True where dark.
QrCode = tuple[tuple[bool, ...], ...]


class Status(NamedTuple):
    """Has a link or a problem, or neither while Share is off or starting."""

    link: str = ""
    code: QrCode | None = None
    problem: str = ""


NO_NETWORK = Status(problem="No network.\nJoin a Wi-Fi network,\nor plug in a cable.")


class ShareReader(Protocol):
    """The read-only side, for screens and pages."""

    @property
    def is_on(self) -> bool: ...

    @property
    def allows_presses(self) -> bool:
        """Whether phones may press the seat buttons. False each time that Share is switched on."""

    @property
    def status(self) -> Status: ...


class ShareSwitch(ShareReader, Protocol):
    """The side that changes it, for the `Dispatcher`. No method blocks."""

    def switch_on(self) -> None: ...

    def switch_off(self) -> None: ...

    def allow_presses(self, allowed: bool) -> None: ...

    def refresh(self) -> None:
        """Starts a background job that brings `status` up to date."""

    def close(self) -> None: ...
