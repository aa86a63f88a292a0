"""What a move can mean in any game. Each game has further events of its own, in its `events.py`."""

from typing import NamedTuple

from wizardtable.engine.played import Played


class Left(NamedTuple):
    """A player quit."""

    seat: int


class WentOut(NamedTuple):
    """These players died, or ran out of cards."""

    seats: tuple[int, ...]


class Won(NamedTuple):
    seats: tuple[int, ...]


def shared_events(played: Played) -> list[Left | WentOut | Won]:
    """Who left or went out with this move, and then who won."""
    events: list[Left | WentOut | Won] = []
    still_in = played.after.playing
    if out := tuple(seat for seat in played.before.playing if seat not in still_in):
        events.append(Left(out[0]) if played.move.word == "leave" else WentOut(out))
    if played.after.winners:
        events.append(Won(tuple(played.after.winners)))
    return events
