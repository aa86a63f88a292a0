"""A game in progress: its moves, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.notation import Notation
from wizardtable.engine.rules import REDO, UNDO, Move, Setup, State, Value
from wizardtable.engine.setups import make_setup, write_setup
from wizardtable.engine.text import listed, split_words


class Played:
    """A move that stands, linked to those before it. Never changed, so any thread may walk the chain."""

    __slots__ = ("after", "before", "before_step", "move", "previous")

    def __init__(self, move: Move, before: State, after: State, previous: Played | None) -> None:
        self.move = move
        self.before = before
        self.after = after
        self.previous = previous
        self.before_step: Played | None = (
            previous.before_step if previous and before.same_step(after) else previous
        )


def newest_first(last: Played | None, stop: Played | None = None) -> Iterator[Played]:
    while last is not None and last is not stop:
        yield last
        last = last.previous


class Match:
    """One game, from its set-up on.

    Public: the constructor, `play`, `undo`, `redo`, `as_json`, `record` and `str()`. The rest is internal.
    """

    def __init__(self, game: str, players: Sequence[str], **options: Value) -> None:
        if isinstance(players, str):
            raise IllegalMove('give the players as a list, such as ["Ann", "Bo"]')
        self.setup: Setup = make_setup(game, players, options)
        self.rules = GAMES[game]
        self.notation = Notation(self.rules, self.setup.names)
        self.opening = self.rules.start(self.setup)
        self.last: Played | None = None
        self.entries: list[Move] = []
        self._undone: list[Played] = []

    @classmethod
    def from_setup(cls, setup: Setup) -> Match:
        return cls(setup.game, setup.names, **setup.options)

    @property
    def state(self) -> State:
        return self.last.after if self.last else self.opening

    @property
    def redoable(self) -> Played | None:
        return self._undone[-1] if self._undone else None

    def play(self, line: str) -> None:
        """Plays one line of a record, such as "raise 2". Raises IllegalMove, changing nothing."""
        words = split_words(line)
        if not words:
            raise IllegalMove(f"the line holds no move; use {listed(self.rules.moves)}")
        self.enter(self.notation.read(words))

    def undo(self) -> None:
        self.enter(UNDO)

    def redo(self) -> None:
        self.enter(REDO)

    def enter(self, move: Move) -> None:
        if move == UNDO:
            if self.last is None:
                raise IllegalMove("there is no move to undo; play one first")
            self._undone.append(self.last)
            self.last = self.last.before_step
        elif move == REDO:
            if not self._undone:
                raise IllegalMove("there is nothing to redo; redo only follows an undo")
            self.last = self._undone.pop()
        else:
            before = self.state
            self.last = Played(move, before, before.apply(move), self.last)
            self._undone.clear()
        self.entries.append(move)

    def way_back(self) -> list[Move]:
        """The entries that take back the last move alone, even from the middle of a step."""
        if self.last is None:
            return []
        rest_of_step = [played.move for played in newest_first(self.last.previous, self.last.before_step)]
        return [UNDO, *reversed(rest_of_step)]

    def renamed(self, names: Sequence[str]) -> Match:
        other = Match.from_setup(self.setup._replace(names=tuple(names)))
        for move in self.entries:
            other.enter(move)
        return other

    def as_json(self) -> dict[str, Any]:
        """Where the game stands, as `wizard-table replay --json` prints it."""
        return self.state.as_json()

    def record(self) -> str:
        """The whole game as a record, undo and redo included."""
        return "\n".join([*write_setup(self.setup), *map(self.notation.write, self.entries), ""])

    def __str__(self) -> str:
        state = self.state
        width = max(map(len, state.names))
        rows = [
            f"  {name:<{width}}  {state.scores[seat]:>2}{'' if seat in state.playing else '  out'}"
            for seat, name in enumerate(state.names)
        ]
        return "\n".join([f"{self.rules.title}, {self.rules.unit}:", *rows, describe(state)])


def describe(state: State) -> str:
    """Where a game stands, in a sentence."""
    if state.phase != "over":
        return state.describe()
    if not state.winners:
        return "Nobody is left: it is a draw."
    winners = listed((state.names[seat] for seat in state.winners), "and")
    return f"{winners} {'wins' if len(state.winners) == 1 else 'share the win'}."
