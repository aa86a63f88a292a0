"""What a game's rules module provides, and the values that all games share."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self

Value = int | str | tuple[int, ...]


class Move(NamedTuple):
    """One thing that happens in a game, such as `Move("raise", numbers=(1,))`.

    It is one line of the record, which is the game written as text. Players are given by seat, from 0, and
    playing cards by a number for their rank.
    """

    word: str
    seats: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()


UNDO = Move("undo")
REDO = Move("redo")
# An `amend` move's numbers are the round, the landing's index in `Rules.landings`, and the damage.
AMEND = "amend"


class Option(NamedTuple):
    """A set-up line. One that is `per_player` takes one number, or one for each seat."""

    default: int | str
    allowed: Sequence[int] | Sequence[str]
    per_player: bool = False


class Setup(NamedTuple):
    """A game's players and options. `chairs` is where each sits, from 1, or empty; it changes no rule."""

    game: str
    names: tuple[str, ...]
    options: Mapping[str, Value]
    chairs: tuple[int, ...] = ()


class State(Protocol):
    """A game as it stands between two moves. Immutable."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def phase(self) -> str:
        """The stage of play, such as "flight" or "tie". Every game's last phase is "over"."""

    @property
    def scores(self) -> tuple[int, ...]:
        """Lives or cards, by seat."""

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that are not out."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    def apply(self, move: Move) -> Self:
        """The state after a move, which must fit its shape in `Rules.moves`. Raises IllegalMove."""

    def same_step(self, after: Self) -> bool:
        """Whether the move from here to `after` is undone together with the one before it."""

    def as_json(self) -> dict[str, Any]: ...

    def describe(self) -> str:
        """What the table is waiting for, in a sentence. Not called once the game is over."""


def leaders(state: State) -> tuple[int, ...]:
    """The seats that are still in, and have the highest score."""
    best = max((state.scores[seat] for seat in state.playing), default=0)
    return tuple(seat for seat in state.playing if state.scores[seat] == best)


class Rules(NamedTuple):
    """The definition of one game: its players, options and moves.

    `moves` gives each word's shape, such as "NAME [N]": brackets mark what may be left out, a trailing
    "…" what may repeat, and C is a card, spelt as in `cards` (where the first spelling is the one written).
    A game with the moves `leave NAME` and `winner NAME…` gets the menu's rows for them.
    `landings` are the moves that end a round, in a game whose rounds `amend` can change.
    """

    name: str
    title: str
    unit: str
    players: range
    options: Mapping[str, Option]
    moves: Mapping[str, str]
    start: Callable[[Setup], State]
    cards: Mapping[int, Sequence[str]] = {}
    # For the hall of fame: from a state and its move, the move's size and the seat it concerns, or None.
    feat: Callable[[Any, Move], tuple[int, int] | None] | None = None
    landings: Sequence[str] = ()
    # The phases in which a round or a battle is under way.
    mid_round: Sequence[str] = ()
