"""What the main loop needs from anything that makes presses, and from anything that shows frames."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from PIL import Image

# Monotonic seconds.
ReadClock = Callable[[], float]
# Tells the main loop that a source has something to poll. Called from any thread.
Wake = Callable[[], None]


class Origin(Enum):
    """Where a press came from. Rotate 180° and the joystick's slip filter apply only to `BOARD`."""

    BOARD, DIAL, ELSEWHERE = auto(), auto(), auto()


class Edge(NamedTuple):
    """A button went down or came up, after debouncing. `at` is in monotonic seconds."""

    button: str
    down: bool
    at: float
    origin: Origin = Origin.BOARD


class PressSource(Protocol):
    """Buttons, a dial, keys or phones. It calls its `Wake` when it has news, and the main loop polls it."""

    def poll(self, now: float) -> list[Edge]:
        """The edges since the last call."""

    @property
    def wakes_at(self) -> float:
        """When to call `poll` even without a wake."""

    @property
    def settled_until(self) -> float:
        """All edges before this time have been returned. A later one may still be undecided. Usually inf."""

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

    def show(self, picture: Image.Image | bytes, go_on: Callable[[], bool] | None = None) -> bool:
        """Takes a mode "1" image, or bytes: equally long rows, with the leftmost pixel in the lowest bit.

        With `go_on`, it sends a page at a time and asks before each. Returns False if it was told to stop.
        """

    def set_contrast(self, level: int) -> None: ...

    def set_lit(self, on: bool) -> None: ...

    def set_upside_down(self, flag: bool) -> None: ...

    def maintain(self, now: float) -> float:
        """Does a short step of refreshing the panel. Returns when to call again: `now`, if more is due."""

    def close(self, keep_picture: bool = False) -> None: ...
