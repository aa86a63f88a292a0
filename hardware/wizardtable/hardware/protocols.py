"""All that the firmware knows of whatever makes presses, and of whatever shows frames."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from PIL import Image

# Monotonic seconds.
ReadClock = Callable[[], float]
# Tells the main loop that a source has something to take. Called from any thread.
Wake = Callable[[], None]


class Origin(Enum):
    """Only the board's own buttons turn with it, and only they can be its joystick."""

    BOARD, DIAL, ELSEWHERE = auto(), auto(), auto()


class Edge(NamedTuple):
    """A button really went down or came up. No bounce gets this far."""

    button: str
    down: bool
    at: float
    origin: Origin = Origin.BOARD


class PressSource(Protocol):
    """Made with a `Wake`. It has its own timing but no timer: the main loop calls it, and no other thread."""

    def poll(self, now: float) -> list[Edge]:
        """The edges since the last call."""

    @property
    def wakes_at(self) -> float:
        """When to call `poll` even without a wake."""

    @property
    def settled_until(self) -> float:
        """An edge from this moment on may still be under judgement. Infinite if none is."""

    def is_down(self, button: str) -> bool:
        """As of the last `poll`. False for a button that it does not have."""

    def close(self) -> None: ...


class Display(Protocol):
    """No method raises on a fault of the hardware."""

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def fault(self) -> str | None:
        """Why the picture may be wrong, for as long as it may be."""

    def show(self, picture: Image.Image | bytes) -> None:
        """Takes one bit a pixel, at `size`. Bytes are quicker: rows of any one length, lowest bit first."""

    def set_contrast(self, level: int) -> None: ...

    def set_lit(self, on: bool) -> None: ...

    def set_upside_down(self, flag: bool) -> None: ...

    def maintain(self, now: float) -> float:
        """Does a short step of its own upkeep, and returns when to call again: `now`, if more is due."""

    def close(self, keep_picture: bool = False) -> None: ...
