"""What a move of Wizard's War meant. The panel, the pages, the voice and the log put this into words."""

from typing import NamedTuple, cast

from wizardtable.engine.played import Played
from wizardtable.engine.war import War
from wizardtable.firmware.play.events import Left, WentOut, Won, shared_events


class TookPot(NamedTuple):
    """A player won a battle, and now has `cards`. `short` lists those with too few cards to fight a tie."""

    seat: int
    gain: int
    cards: int
    short: tuple[int, ...]


def events_of(played: Played) -> list[TookPot | Left | WentOut | Won]:
    """Who took the pot with this move, if anybody did, and then who is out or has won."""
    before, after = cast(War, played.before), cast(War, played.after)
    if after.battles == before.battles:
        return [*shared_events(played)]
    gains = {seat: after.cards[seat] - before.cards[seat] for seat in before.contenders}
    seat = max(gains, key=gains.__getitem__)
    short = tuple(after.tie_step.short) if after.tie_step else ()
    return [TookPot(seat, gains[seat], after.cards[seat], short), *shared_events(played)]
