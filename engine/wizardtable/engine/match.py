"""A game in progress: its moves, with undo and redo."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from wizardtable.engine.amend import MAX_AMENDMENTS, amended
from wizardtable.engine.errors import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.notation import Notation
from wizardtable.engine.played import Played, path_to, places
from wizardtable.engine.rules import AMEND, REDO, UNDO, Move, Setup, State, Value
from wizardtable.engine.setups import make_setup, write_setup
from wizardtable.engine.text import listed, split_words


class Undone(NamedTuple):
    """The last move of the step that redo would restore, and what could be redone after it."""

    last: Played
    later: Undone | None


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
        # What `last` was at the start, and then after each entry.
        self.trail: list[Played | None] = [None]
        self.amendments = 0
        self._undone: Undone | None = None
        # Each move ever played, by what it followed. Playing it there again leads to the same position.
        self._known: dict[tuple[Played | None, Move], Played] = {}

    @classmethod
    def from_setup(cls, setup: Setup) -> Match:
        return cls(setup.game, setup.names, chairs=setup.chairs, **setup.options)

    @property
    def state(self) -> State:
        return self.state_after(self.last)

    def state_after(self, last: Played | None) -> State:
        return last.after if last else self.opening

    def redoable(self) -> Iterator[Played]:
        """Yields what `last` would be after one redo, two, and so on."""
        undone = self._undone
        while undone:
            last, undone = undone
            yield last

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
            self.last, self._undone = self._known.setdefault((self.last, move), self.attempt(move)), None
            self.amendments += self.last.amendment is not None
        self.entries.append(move)
        self.trail.append(self.last)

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

    def is_at_rest(self, last: Played | None) -> bool:
        """Whether this move left the game between rounds or battles."""
        return last is None or last.after.phase not in self.rules.mid_round

    def positions(self) -> list[Played | None]:
        """The move that led to each position between rounds, undone or not, in the order first reached."""
        return list(filter(self.is_at_rest, dict.fromkeys(self.trail)))

    def way_to(self, goal: Played | None) -> list[Move]:
        """The undos, and then the moves, that lead from here to one of the `positions`."""
        path, last, undos = path_to(goal), self.last, 0
        moves_made = {played: count for count, played in enumerate(path, 1)}
        while last and last not in moves_made:
            last, undos = last.before_step, undos + 1
        ahead = path[moves_made[last] :] if last else path
        return [UNDO] * undos + [played.amendment or played.move for played in ahead]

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
        width, digits = max(map(len, state.names)), max(2, len(str(max(state.scores))))
        rows = [
            f"  {name:<{width}}  {state.scores[seat]:>{digits}}{'' if seat in state.playing else '  out'}"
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
