"""Views: what a screen shows, as plain data with no positions or pixels. A layout places them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from wizardtable.firmware.play.people import People


class Words(NamedTuple):
    """One whole message. A layout may use its `brief` form where room is short."""

    text: str
    brief: str = ""
    # The player whom it is for. In the round view it faces them.
    seat: int | None = None
    # Whether it stays on screen while other messages take turns.
    stays: bool = False

    @property
    def shortest(self) -> str:
        return self.brief or self.text


class BigNumber(NamedTuple):
    """The selected wizard's number, which up and down change."""

    value: object
    caption: str


class Ball(NamedTuple):
    """A number in a ball, which is about the wizard who is pointed at, if anybody is."""

    # Up and down change an int.
    value: int | str
    caption: str
    # How far that wizard's hold has got, from 0 to 1.
    held: float | None = None


class Tally(NamedTuple):
    """A count of things that cost everybody lives. The table's values are what each would have left."""

    picture: str
    times: int
    caption: str


class News(NamedTuple):
    """What just happened to the wizard who is pointed at: a `figure` such as "−7", and `cards` to draw."""

    picture: str
    words: str = ""
    figure: str = ""
    cards: int = 0


class Prompt(NamedTuple):
    """What is being picked, and the `answer` so far."""

    words: str
    answer: str = ""
    picture: str = ""


class Clock(NamedTuple):
    """A clock. While the `pot` holds anything, that takes its place."""

    face: str
    paused: bool
    pot: int
    pot_words: str
    caption: str = ""
    # A count that replaces both, such as "3" or "Go!".
    countdown: str = ""


class Alarm(NamedTuple):
    """A clock that has run out."""

    face: str
    caption: str


Middle = BigNumber | Ball | Tally | News | Prompt | Clock | Alarm


class TableView(NamedTuple):
    """The main view of a game: each player's number, and one more thing in the `middle`."""

    people: People
    # By seat: a number, SKULL, DOOR or "".
    values: Sequence[object]
    middle: Middle
    # `pointer` is the targeted or selected seat. `marked` seats stand out too, such as those in a tie.
    pointer: int | None = None
    marked: Sequence[int] = ()
    # The seats that are about to die.
    doomed: Sequence[int] = ()
    # What the players must be told, beyond the middle's caption.
    words: tuple[Words, ...] = ()
    # For a screen of ordinary play: what the round view shows in place of the caption and the hints.
    hints: tuple[Words, ...] | None = None
    # Counts up over time, and picks which words show when they do not all fit at once.
    turn: int = 0
    # Whether it is drawn upright even where the players have chairs.
    is_upright: bool = False


class CardCountView(NamedTuple):
    """Asks how many drew the card with this picture. It is shown while the count is still 0."""

    picture: str
    question: str


class HitMoment(NamedTuple):
    """The big moment for an attack that killed nobody. Only one that was fended off can lack a `seat`."""

    people: People
    seat: int | None
    # The loss, such as "−7".
    figure: str
    lives: int
    cards: int
    # The picture of what fended it off, or "".
    defence: str
    words: str


class Announcement(NamedTuple):
    """The big moment for wizards who have died, run out of cards or won. `picture` shows which."""

    people: People
    seats: tuple[int, ...]
    picture: str
    words: Words


class Standing(NamedTuple):
    """One player's result. The `wins` are those of the whole series."""

    seat: int
    place: str
    wins: Words


class EndingView(NamedTuple):
    people: People
    winners: Sequence[int]
    result: Words
    # The best first.
    standings: Sequence[Standing]


class VerdictView(NamedTuple):
    reason: str
    pictures: Sequence[str]
    result: str
    # Says that the battle has been recorded, or is "".
    remark: str


class ClockView(NamedTuple):
    title: str
    face: str


class Arm(NamedTuple):
    """One choice of a cross. `lives` is what its wizard would have left."""

    words: str
    picture: str
    lives: int | None = None


class CrossView(NamedTuple):
    arms: Mapping[str, Arm]
    centre: str


class Line(Protocol):
    @property
    def words(self) -> str: ...

    @property
    def icon(self) -> str: ...

    @property
    def value(self) -> str: ...

    @property
    def detail(self) -> str: ...


# Every panel shows this many lines of a list, and a page this many.
MIN_ROWS, PAGE_ROWS = 4, 20


class ListView(NamedTuple):
    """A scrolling list. `first` is the top line, though a taller panel may start earlier to fill its rows."""

    title: str
    lines: Sequence[Line]
    cursor: int
    first: int

    @property
    def on_page(self) -> range:
        """The lines that a page shows."""
        start = self.cursor - self.cursor % PAGE_ROWS
        return range(start, min(start + PAGE_ROWS, len(self.lines)))


class PageView(NamedTuple):
    title: str
    words: str
    # If it is one of several to read, all their titles and words.
    book: Sequence[tuple[str, str]] = ()


class SignView(NamedTuple):
    picture: str
    words: str


class HeadlineView(NamedTuple):
    headline: str
    words: str
    title: str = ""


class CarouselView(NamedTuple):
    """One of several things that left and right turn through."""

    picture: str
    name: str
    title: str = ""


class Chairs(NamedTuple):
    """The seven chairs. With no cursor, a hand in the middle asks players to slap."""

    taken: Sequence[int]
    cursor: int | None = None


class SeatsView(NamedTuple):
    chairs: Chairs
    words: str


class NumberView(NamedTuple):
    title: str
    number: object
    remark: str = ""
    pictures: Sequence[str] = ()
    chairs: Chairs | None = None


class KeyboardView(NamedTuple):
    picture: str
    typed: str
    letters: Sequence[Sequence[str]]
    cursor: tuple[int, int]


class LinkView(NamedTuple):
    """A link to open. `code` is its QR code, True for dark, or None if the link is too long for one."""

    title: str
    link: str
    code: Sequence[Sequence[bool]] | None


class WifiView(NamedTuple):
    """A network to join. `name` and `password` are each a caption and its value."""

    name: tuple[str, str]
    password: tuple[str, str]
    code: Sequence[Sequence[bool]] | None


class ButtonsView(NamedTuple):
    """A test of the board's buttons."""

    title: str
    buttons: Sequence[str]
    down: Collection[str]
    working: Collection[str]


MomentView = HitMoment | Announcement
_GameView = TableView | CardCountView | EndingView | VerdictView | ClockView | CrossView
_SetupView = CarouselView | SeatsView | NumberView | KeyboardView
_MenuView = ListView | PageView | SignView | HeadlineView | LinkView | WifiView | ButtonsView
View = _GameView | _SetupView | _MenuView
