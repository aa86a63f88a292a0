"""What a screen means, with no pixel in it. `keys` name the buttons that work, most useful first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from wizardtable.firmware.play.people import People


class BigNumber(NamedTuple):
    """The big number that up and down change. `brief` is the caption where room is short."""

    value: object
    caption: str
    brief: str = ""
    # Whether it would kill the wizard pointed at, and how far a held button has got, from 0 to 1.
    kills: bool = False
    filled: float | None = None


class News(NamedTuple):
    """What just happened, under a figure such as "−7" or else a picture. `frame` throws sparks."""

    picture: str
    words: str = ""
    figure: str = ""
    frame: int | None = None
    # It has just come down on the wizard pointed at.
    is_landing: bool = False


class Prompt(NamedTuple):
    """What is being picked, and the `answer` so far."""

    words: str
    answer: str = ""
    picture: str = ""


class Battle(NamedTuple):
    """The clock and the pot, over sentences that take turns where they do not fit together."""

    clock: str
    paused: bool
    pot: int
    sentences: tuple[str, ...] = ()
    turn: int = 0
    tied: bool = False
    # One call of a countdown, in place of the sentences.
    call: str = ""


class Alarm(NamedTuple):
    clock: str
    words: str


Middle = BigNumber | News | Prompt | Battle | Alarm


class TableView(NamedTuple):
    """Everybody's number round the action. A value may be a skull or empty; a mark is a heart or a skull."""

    people: People
    values: Sequence[object]
    middle: Middle
    keys: Sequence[str]
    pointer: int | None = None
    rivals: Sequence[int] = ()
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
    """One choice of a cross. `lives` is what it would leave its wizard with."""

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
    """It shows lines from `first`, or from earlier where there is room."""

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
    """With no cursor, they invite a slap."""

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
