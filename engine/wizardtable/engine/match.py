"""A game in progress: its moves, with undo and redo."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from wizardtable.engine.amend import MAX_AMENDMENTS, amended
from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.notation import Notation
from wizardtable.engine.played import Played, entries_between, places
from wizardtable.engine.rules import AMEND, REDO, UNDO, Move, Setup, State, Value
from wizardtable.engine.setups import make_setup, write_setup
from wizardtable.engine.text import listed, split_words


class Undone(NamedTuple):
    """The last move of the step that redo would restore, and what could be redone after it."""

    last: Played
    later: Undone | None


class Bookmark(NamedTuple):
    """A position in a match to return to, and what could be redone there."""

    last: Played | None
    undone: Undone | None


class Match:
    """One game, from its set-up on.

    Other programs may use the constructor, `play`, `undo`, `redo`, `as_json`, `record` and `str()`. The rest
    is for this project's firmware, and may change.
    """

    def __init__(
        self, game: str, players: Sequence[str], *, chairs: Value | list[int] = (), **options: Value
    ) -> None:
        if isinstance(players, str):
            raise IllegalMove('give the players as a list, such as ["Ann", "Bo"]')
        self.setup: Setup = make_setup(game, players, options, chairs)
        self.rules = GAMES[game]
        self.notation = Notation(self.rules, self.setup.names)
        self.opening = self.rules.start(self.setup)
        self.last: Played | None = None
        self.entries: list[Move] = []
        self.amendments = 0
        self._undone: Undone | None = None

    @classmethod
    def from_setup(cls, setup: Setup) -> Match:
        return cls(setup.game, setup.names, chairs=setup.chairs, **setup.options)

    @property
    def state(self) -> State:
        return self.last.after if self.last else self.opening

    @property
    def redoable(self) -> Played | None:
        return self._undone.last if self._undone else None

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
        """Plays a move, an undo or a redo. Raises IllegalMove, changing nothing."""
        if move == UNDO:
            if self.last is None:
                raise IllegalMove("there is no move to undo; play one first")
            self._undone = Undone(self.last, self._undone)
            self.last = self.last.before_step
        elif move == REDO:
            if not self._undone:
                raise IllegalMove("there is nothing to redo; redo only follows an undo")
            self.last, self._undone = self._undone
        else:
            self.last, self._undone = self.attempt(move), None
            self.amendments += self.last.amendment is not None
        self.entries.append(move)

    def attempt(self, move: Move) -> Played:
        """What `last` would be after a move or an `amend`. Changes nothing. Raises IllegalMove."""
        last, landings = self.last, self.rules.landings
        if move.word == AMEND and landings:
            if self.amendments == MAX_AMENDMENTS:
                raise IllegalMove(
                    f"a game holds at most {MAX_AMENDMENTS} amends; put the lives right with life"
                )
            return amended(last, move)
        before, rounds = (last.after, last.rounds) if last else (self.opening, 0)
        return Played(move, before, before.apply(move), last, rounds + (move.word in landings))

    def places(self) -> tuple[int | None, ...]:
        """Each seat's place, or None if undecided. Walks back through the moves: too slow for every frame."""
        return places(self.state, self.last)

    def bookmark(self) -> Bookmark:
        return Bookmark(self.last, self._undone)

    def way_back(self, bookmark: Bookmark) -> list[Move]:
        """The entries that return to the bookmark, even if it is inside a step, and restore its redo."""
        goal, undone = bookmark
        step_start = goal.before_step if goal else None
        entries, last = [], self.last
        while last and last is not goal and last is not step_start:
            entries.append(UNDO)
            last = last.before_step
        entries += entries_between(last, goal)
        # What could be redone is played again, and then undone.
        steps = 0
        while undone:
            entries += entries_between(undone.last.before_step, undone.last)
            undone, steps = undone.later, steps + 1
        return entries + [UNDO] * steps

    def renamed(self, names: Sequence[str]) -> Match:
        other = Match.from_setup(self.setup._replace(names=tuple(names)))
        for move in self.entries:
            other.enter(move)
        return other

    def as_json(self) -> dict[str, Any]:
        """Where the game stands, as `wizard-table replay --json` prints it."""
        found = self.state.as_json()
        for player, chair, place in zip_longest(found["players"], self.setup.chairs, self.places()):
            player.update(chair=chair, place=place)
        return found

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
