"""What a screen is. It replies to a button with what it wants done, and describes itself as a view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from wizardtable.firmware.play.people import People
from wizardtable.firmware.timing import NEVER
from wizardtable.firmware.ui.actions import Action
from wizardtable.firmware.ui.revertible import Revertible
from wizardtable.firmware.ui.views import View


class Destination(Enum):
    """CLOSE is back to the screen below, and HOME to the game. The device builds the others."""

    CLOSE, HOME, MENU, LOG, NEW_GAME, REMATCH = auto(), auto(), auto(), auto(), auto(), auto()
    SETTINGS, HISTORY, SHARE, POWER_OFF = auto(), auto(), auto(), auto()


CLOSE, HOME = Destination.CLOSE, Destination.HOME


class Refusal(NamedTuple):
    """The press changed nothing. `hint` says what would work. Words that are on screen already light up."""

    hint: str


class BackgroundJob(NamedTuple):
    """Slow work for another thread. If the screen has closed by then, only a notice comes of it."""

    work: Callable[[], Any]
    then: Callable[[Any], "Reply"]


class Screen(Revertible, ABC):
    """One method for each meaning of a button. Those that a screen leaves alone refuse."""

    # OK is ignored for a moment when this screen appears.
    guards_ok = False
    # OK does something here that a double tap must not, so it is ignored for a moment after an OK.
    ok_commits = False
    # Nobody is playing while this screen is in the stack, so a clock waits.
    pauses_clock = False
    # Holding up carries on into this screen.
    inherits_hold = False
    # The panel keeps this screen's picture when the daemon ends.
    stays_on_exit = False
    # Up and down are places here, like left and right, and not more and less.
    uses_four_directions = False
    # Set-up is open while this screen is in the stack.
    is_setup = False
    hint = "Ⓑ goes back"

    @abstractmethod
    def view(self) -> View: ...

    def on_open(self) -> "Reply":
        return None

    def press(self, button: str, held: bool = False) -> "Reply":
        """`held` is true for the repeats of a hold."""
        if button in ("up", "down"):
            return self.on_up_down(1 if button == "up" else -1, held)
        if button in ("left", "right"):
            return self.on_left_right(1 if button == "right" else -1)
        if button.startswith("seat"):
            return self.on_slap(chair_of(button))
        return {"ok": self.on_ok, "a": self.on_a, "b": self.on_b}[button]()

    def on_up_down(self, step: int, held: bool) -> "Reply":
        return self.refuse()

    def on_left_right(self, step: int) -> "Reply":
        return self.refuse()

    @property
    def people(self) -> People:
        """Those whom a slap can pick."""
        return People(())

    def on_slap(self, chair: int) -> "Reply":
        seat = self.people.seat_at(chair)
        return self.refuse() if seat is None else self.on_pick(seat)

    def on_pick(self, seat: int) -> "Reply":
        return self.refuse()

    def on_ok(self) -> "Reply":
        return self.refuse()

    def on_a(self) -> "Reply":
        return self.refuse()

    def on_b(self) -> "Reply":
        return CLOSE

    def refuse(self) -> Refusal:
        return Refusal(self.hint)

    def passes_through(self, button: str) -> bool:
        """Whether this press closes the screen and goes to the one below."""
        return False

    def tick(self) -> "Reply":
        return None

    def wakes_at(self) -> int:
        """When the view next changes by itself, or `tick` has something to do."""
        return NEVER


# None stays, a screen opens on top, and a list is followed in order.
Reply = Screen | Destination | Refusal | BackgroundJob | Action | list["Reply"] | None


def closing(reply: Reply) -> Reply:
    """For a screen that closes once its choice is made."""
    return reply if isinstance(reply, Refusal) else [CLOSE, reply]


def chair_of(button: str) -> int:
    return int(button.removeprefix("seat"))


def next_seat(seats: Sequence[int], current: int | None, step: int) -> int:
    """The next or previous of `seats`, wrapping round. From nobody, the first or the last."""
    if current is None:
        return seats[0 if step > 0 else -1]
    if step > 0:
        return next((seat for seat in seats if seat > current), seats[0])
    return next((seat for seat in reversed(seats) if seat < current), seats[-1])
