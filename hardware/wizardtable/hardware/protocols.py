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
    """A source of presses, such as buttons or phones. It calls its `Wake` to be polled by the main loop."""

    def poll(self, now: float) -> list[Edge]:
        """The edges since the last call."""

    @property
    def wakes_at(self) -> float:
        """When to call `poll` even without a wake."""

    @property
    def settled_until(self) -> float:
        """The time before which all edges have been returned. It is inf unless one is still undecided."""

    def is_down(self, button: str) -> bool:
        """Whether the button was down at the last `poll`. False for a button that this source lacks."""

    def close(self) -> None: ...


class Display(Protocol):
    """Something that shows frames. No method raises on a hardware fault: `fault` reports it."""

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def fault(self) -> str | None:
        """Why the picture may be wrong, or None while the display works."""

    def show(self, picture: Image.Image | bytes, go_on: Callable[[], bool] | None = None) -> bool:
        """Shows a mode "1" image, or bytes: equally long rows, with the leftmost pixel in the lowest bit.

        With `go_on`, it sends a page at a time and asks before each. Returns False if it was told to stop.
        """

    def set_contrast(self, level: int) -> None: ...

    def set_lit(self, on: bool) -> None: ...

    def set_upside_down(self, flag: bool) -> None: ...

    def maintain(self, now: float) -> float:
        """Does a short step of refreshing the panel. Returns when to call again: `now`, if more is due."""

    def close(self, keep_picture: bool = False) -> None: ...
