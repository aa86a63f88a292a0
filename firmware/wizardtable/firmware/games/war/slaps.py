"""Slaps that belong together. Tied players all slap, but never at quite the same time."""

from itertools import takewhile
from typing import NamedTuple

from wizardtable.engine.rules import Move
from wizardtable.engine.war import War

# In milliseconds. No battle is this quick, so two wins this close together were probably meant as a tie.
QUICKEST_BATTLE = 2500


class Slaps(NamedTuple):
    """Slaps that count as one event. `before` and `selected` are as they were before the first slap."""

    before: War
    selected: int
    seats: tuple[int, ...]
    last_at: int
    # Other players' wins that came just before this one, newest first.
    earlier_wins: tuple["Slaps", ...] = ()

    @property
    def move(self) -> Move:
        return Move("tie" if len(self.seats) > 1 else "win", self.seats)

    def with_seat(self, seat: int) -> "Slaps":
        return self._replace(seats=tuple(sorted((*self.seats, seat))), earlier_wins=())

    def wins_to_tie_with(self, seat: int, now: int) -> tuple["Slaps", ...]:
        """The latest wins that a slap by `seat` may have been meant to tie with, newest first."""

        def could_tie(win: Slaps) -> bool:
            return win.move.word == "win" and seat not in win.seats and seat in win.before.contenders

        is_soon = now - self.last_at <= QUICKEST_BATTLE
        return tuple(takewhile(could_tie, (self, *self.earlier_wins))) if is_soon else ()
