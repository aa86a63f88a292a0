"""What a dealer hands out: a game's steps, or just how it came out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from wizardtable.engine.dealt.deck import Card
from wizardtable.engine.rules import Move, Setup, State

Seed = int | str


class WarTable(NamedTuple):
    """War's cards on view, by seat. Piles and pot are counted after the step, so they match the device."""

    piles: tuple[int, ...]
    # What the step compared: "7", "Queen" or, in rock, paper, scissors, "rock". None for a bystander.
    face_up: tuple[str | None, ...]
    # The same cards as numbers, for the contenders only.
    ranks: tuple[int, ...]
    # The cards that each has laid face down in this battle's ties, under the one now face up.
    face_down: tuple[int, ...]
    pot: int


class FireballTable(NamedTuple):
    """Fireball's cards on view, as the step left them."""

    hands: tuple[tuple[Card, ...], ...]
    # By seat, the cards that this step drew, played or threw away.
    shown: tuple[tuple[Card, ...], ...]
    # The fireball now flying, and the cards played on it so far.
    face_up: tuple[Card, ...]
    draw_pile: int
    discards: int
    # Who acted; None when it was everybody or nobody.
    seat: int | None


class Step(NamedTuple):
    # The move's word, or deal, draw, discard, reshuffle or result.
    kind: str
    move: Move | None
    before: State
    state: State
    table: WarTable | FireballTable


class Outcome(NamedTuple):
    moves: Sequence[Move]
    state: State
    # The number of battles or turns, as the dealer's `unit` says.
    length: int
    # How often the things worth counting happened, such as {"ties": 12}.
    counts: Mapping[str, int]
    # Whether the dealer's limit cut the game short.
    stopped: bool


class Dealer(Protocol):
    setup: Setup
    # What a game's length is counted in, "battle" or "turn", and the length at which it is stopped.
    unit: str
    limit: int

    def play(self, seed: Seed) -> Outcome: ...

    def walk(self, seed: Seed) -> Iterator[Step]: ...
