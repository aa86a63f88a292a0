"""Views: what a screen shows, as plain data with no positions or pixels. A layout places them.

In every view, `keys` is the hint that names the buttons that work, the most useful first.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from wizardtable.firmware.play.people import People


class BigNumber(NamedTuple):
    """The big number that up and down change. `brief` is the caption where room is short."""

    value: object
    caption: str
    brief: str = ""
    # Whether it would kill the wizard who is pointed at.
    kills: bool = False
    # How far a hold has got, from 0 to 1.
    filled: float | None = None


class News(NamedTuple):
    """What just happened, under a figure such as "−7" or else a picture. `frame` animates it."""

    picture: str
    words: str = ""
    figure: str = ""
    frame: int | None = None
    # Whether a fireball has just landed on the wizard who is pointed at.
    is_landing: bool = False


class Prompt(NamedTuple):
    """What is being picked, and the `answer` so far."""

    words: str
    answer: str = ""
    picture: str = ""


class Battle(NamedTuple):
    """War's clock and pot, over some sentences. If those do not fit together, `page` picks one page."""

    clock: str
    paused: bool
    pot: int
    sentences: tuple[str, ...] = ()
    page: int = 0
    tied: bool = False
    # The count for rock, paper, scissors, such as "3" or "Go!". It replaces the sentences.
    countdown: str = ""


class Alarm(NamedTuple):
    """War's clock, once time is up."""

    clock: str
    words: str


Middle = BigNumber | News | Prompt | Battle | Alarm


class TableView(NamedTuple):
    """The main view of a game: each player's number, and the fireball, pot or question in the `middle`."""

    people: People
    # By seat: a number, a skull, or "".
    values: Sequence[object]
    middle: Middle
    keys: Sequence[str]
    # The seat that is targeted or selected, and the other seats in a tie.
    pointer: int | None = None
    rivals: Sequence[int] = ()
    # A heart or a skull beside a seat's number.
    marks: Mapping[int, str] = {}


class EndingView(NamedTuple):
    people: People
    winners: Sequence[int]
    # By seat. The wins are those of the whole series.
    places: Sequence[int]
    wins: Sequence[int]
    frame: int
    keys: Sequence[str]


class VerdictView(NamedTuple):
    reason: str
    pictures: Sequence[str]
    result: str
    keys: str


class ClockView(NamedTuple):
    title: str
    face: str
    keys: Sequence[str]


class Arm(NamedTuple):
    """One choice of a cross. `lives` is what the fireball's target would have left."""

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


# Every panel shows this many lines of a list.
MIN_ROWS = 4


class ListView(NamedTuple):
    """`first` is the line at the top. A taller panel may start earlier, to fill its rows."""

    title: str
    lines: Sequence[Line]
    keys: str
    cursor: int
    first: int


class PageView(NamedTuple):
    title: str
    words: str
    keys: str
    ruled: bool = False


class SignView(NamedTuple):
    picture: str
    words: str
    keys: str = ""


class HeadlineView(NamedTuple):
    headline: str
    words: str
    keys: Sequence[str]
    title: str = ""


class CarouselView(NamedTuple):
    """One of several things that left and right turn through."""

    picture: str
    name: str
    keys: str
    title: str = ""


class Chairs(NamedTuple):
    """The seven chairs. With no cursor, a hand in the middle asks players to slap."""

    taken: Sequence[int]
    cursor: int | None = None


class SeatsView(NamedTuple):
    chairs: Chairs
    words: str
    keys: str


class NumberView(NamedTuple):
    title: str
    number: object
    keys: str
    remark: str = ""
    pictures: Sequence[str] = ()
    chairs: Chairs | None = None


class KeyboardView(NamedTuple):
    picture: str
    typed: str
    letters: Sequence[Sequence[str]]
    cursor: tuple[int, int]
    keys: str


class LinkView(NamedTuple):
    """`code` is the link's QR code, True for dark, if it fits in one."""

    title: str
    link: str
    code: Sequence[Sequence[bool]] | None
    keys: Sequence[str]


_Reading = ListView | PageView | SignView | HeadlineView | LinkView
_Choosing = CrossView | CarouselView | NumberView | KeyboardView | SeatsView
View = TableView | EndingView | VerdictView | ClockView | _Reading | _Choosing
