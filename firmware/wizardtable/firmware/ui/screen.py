"""The base class of all screens, and the replies that a screen can give to a button."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, cast

from wizardtable.firmware.play.people import People
from wizardtable.firmware.timing import Timer
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import Action
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.views import View
from wizardtable.hardware.protocols import Edge


class Destination(Enum):
    """Where to go, for a screen that does not make the next one itself."""

    # CLOSE goes back to the screen below, and HOME all the way back to the game.
    CLOSE = auto()
    HOME = auto()
    # The screens that all games share, which the `Daemon` builds.
    CROSS = auto()
    MENU = auto()
    LOG = auto()
    NEW_GAME = auto()
    NEW_SERIES = auto()
    REMATCH = auto()
    DROP_REMATCH = auto()
    NAMES = auto()
    PEOPLE = auto()
    SETTINGS = auto()
    BUTTON_TEST = auto()
    ABOUT = auto()
    HISTORY = auto()
    SHARE = auto()
    POWER_OFF = auto()
    # Rows of the menu, which are only keys of `GameController.own_choices`.
    CORRECT = auto()
    END = auto()


CLOSE, HOME = Destination.CLOSE, Destination.HOME


class Refusal(NamedTuple):
    """Refuses a press, and says why. With no words, the panel shows the hint for what would work."""

    words: str = ""
    # Whether the words name the device's buttons, and so are not for pages.
    is_hint: bool = False


class BackgroundJob(NamedTuple):
    """Runs `work` on another thread. Then `on_done` gets its result on the main thread, and replies.

    If the screen has closed meanwhile, that reply is dropped unless it is a notice.
    """

    work: Callable[[], Any]
    on_done: Callable[[Any], "Reply"]
    # An urgent job does not wait behind the reading of History, which can take minutes.
    is_urgent: bool = False


class Screen(ABC):
    """Turns a button into a `Reply`, and describes itself as a `View` and its `choices`.

    OK, A and B act through their choices. Subclasses override the `on_...` methods of the other buttons.
    """

    # When OK is briefly ignored here. "after ok": after an OK. "always": also when play first leads here.
    guards_ok: Literal["never", "after ok", "always"] = "never"
    # Whether the game's clock waits while this screen is in the stack.
    pauses_clock = False
    # Whether up goes on repeating if it is still held from the screen before.
    inherits_hold = False
    # Whether the panel keeps this picture when the program ends.
    stays_on_exit = False
    # Whether up and down choose directions here, so that the dial must not stand in for them.
    uses_four_directions = False
    # Whether this is the set-up of a new game.
    is_setup = False
    # Whether only the device and the simulator may use it, and no page of Share.
    is_private = False
    # Whether pages offer to download a backup here, and to restore one.
    offers_backup = False
    # If set, pages have a box for a name, which they hand to this once it is clean.
    use_name: "Callable[[str], Reply] | None" = None

    @abstractmethod
    def view(self) -> View: ...

    def choices(self) -> list[Choice]:
        """What the buttons do now, in the order of the panel's hints. It is called for every frame."""
        return [back()]

    def shortcuts(self) -> list[Choice]:
        """More choices, which a finger makes at once and buttons reach by steering, such as rows."""
        return []

    def prompt(self) -> str:
        """What a page asks, where the view's own words are too short or name the device's buttons."""
        return ""

    def remarks(self) -> Mapping[int, str]:
        """By seat, what the cards on every page say about a slap that has not made a move yet."""
        return {}

    @property
    def acting_chair(self) -> int | None:
        """The chair whose phone gets this screen's buttons too, where Share lets phones be seats."""
        return None

    @property
    def seating(self) -> People | None:
        """The seating that this screen shows, if it is not in the lineup yet."""
        return None

    @property
    def seats_newcomers(self) -> bool:
        """Whether a slap at an empty chair seats somebody."""
        return False

    def on_open(self) -> "Reply":
        """Called once the screen is on top of the stack."""
        return None

    def on_edge(self, edge: Edge) -> None:
        """Sees every button go down and up, even where that makes no press."""
        return

    def press(self, button: str, is_repeat: bool = False) -> "Reply":
        """Replies to a button. `is_repeat` is true when a held button repeats."""
        if button in ("up", "down"):
            return self.on_up_down(1 if button == "up" else -1, is_repeat)
        if button in ("left", "right"):
            return self.on_left_right(1 if button == "right" else -1)
        if button.startswith("seat"):
            return self.on_slap(chair_of(button))
        return self.choose(button)

    def choose(self, button: str) -> "Reply":
        for choice in self.choices():
            if choice.buttons == button and choice.act:
                return cast(Reply, choice.act())
        return Refusal()

    def on_up_down(self, step: int, is_repeat: bool) -> "Reply":
        """`step` is 1 for up, and -1 for down."""
        return Refusal()

    def on_left_right(self, step: int) -> "Reply":
        """`step` is 1 for right, and -1 for left."""
        return Refusal()

    @property
    def people(self) -> People:
        """The players that a slap can pick on this screen."""
        return People(())

    def on_slap(self, chair: int) -> "Reply":
        """A chair's button was pressed. By default, that picks whoever sits there."""
        seat = self.people.seat_at(chair)
        return Refusal() if seat is None else self.on_pick(seat)

    def on_pick(self, seat: int) -> "Reply":
        return Refusal()

    def passes_through(self, button: str) -> bool:
        """Whether this press closes the screen and goes to the one below."""
        return False

    def timers(self) -> Iterable[Timer]:
        """The timers that run while this screen is on top. Each action returns a `Reply`."""
        return ()


# None asks for nothing, a Screen opens on top of this one, and a list is carried out in order.
Reply = Screen | Destination | Refusal | BackgroundJob | Action | list["Reply"] | None


def back() -> Choice:
    return Choice(_("Back"), "b", lambda: CLOSE, hint=_("back"), place="back")


def close_then(reply: Reply) -> Reply:
    """Closes the screen before `reply` is carried out. After a refusal it stays open."""
    return reply if isinstance(reply, Refusal) else [CLOSE, reply]


def chair_of(button: str) -> int:
    return int(button.removeprefix("seat"))


def next_seat(seats: Sequence[int], current: int | None, step: int) -> int:
    """The next or previous of `seats`, wrapping round. With no current seat, the first or the last."""
    if current is None:
        return seats[0 if step > 0 else -1]
    if step > 0:
        return next((seat for seat in seats if seat > current), seats[0])
    return next((seat for seat in reversed(seats) if seat < current), seats[-1])
