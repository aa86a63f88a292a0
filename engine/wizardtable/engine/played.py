"""The moves that have not been undone, as a chain from the newest back to the first."""

from __future__ import annotations

from collections.abc import Iterator

from wizardtable.engine.rules import Move, State


class Played:
    """A move and its states, linked to the move before. Never changed, so any thread may walk the chain.

    `number` counts the moves up to here, and `rounds` the landings. An `amend` is not in the chain: it makes
    a new chain, whose last link has it as `amendment`, and has the chain that it replaced as `before_step`.
    """

    __slots__ = ("after", "amendment", "before", "before_step", "move", "number", "previous", "rounds")

    def __init__(
        self, move: Move, before: State, after: State, previous: Played | None, rounds: int = 0
    ) -> None:
        self.move = move
        self.before = before
        self.after = after
        self.previous = previous
        self.number: int = previous.number + 1 if previous else 1
        self.rounds = rounds
        self.amendment: Move | None = None
        # The move that an undo goes back to. It takes back a whole step, which may be several moves.
        self.before_step: Played | None = previous
        if previous and before.same_step(after):
            self.before_step = previous.before_step


def newest_first(last: Played | None, stop: Played | None = None) -> Iterator[Played]:
    while last is not None and last is not stop:
        yield last
        last = last.previous


def path_to(last: Played | None) -> list[Played]:
    """The moves and amendments that led from the start to `last`, oldest first."""
    path = []
    while last is not None:
        path.append(last)
        last = last.before_step if last.amendment else last.previous
    return path[::-1]


def places(state: State, last: Played | None) -> tuple[int | None, ...]:
    """Each seat's place, or None while it is still in an unfinished game. `last` led to `state`."""
    seats = range(len(state.names))
    # Higher is better: winners, then those still in by their score, then the rest by when they went out.
    ranks = {seat: (1, state.scores[seat]) for seat in state.playing}
    ranks |= dict.fromkeys(state.winners, (2, 0))
    for moves_ago, played in enumerate(newest_first(last)):
        if len(ranks) == len(seats):
            break
        for seat in played.before.playing:
            ranks.setdefault(seat, (0, -moves_ago))
    by_seat = [ranks.get(seat, (-1, 0)) for seat in seats]
    undecided = () if state.phase == "over" else state.playing
    return tuple(
        None if seat in undecided else 1 + sum(rank > by_seat[seat] for rank in by_seat) for seat in seats
    )
