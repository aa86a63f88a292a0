"""What a move of Fireball meant. The panel, the pages, the voice and the log only put this into words."""

from typing import NamedTuple, cast

from wizardtable.engine.amend import Round, round_of
from wizardtable.engine.fireball import Fireball, damage_taken
from wizardtable.engine.played import Played
from wizardtable.firmware.play.events import Left, WentOut, Won, shared_events


class Landed(NamedTuple):
    """A fireball landed. `loss` may be more than its target had, and `lives` is what they have left."""

    round: Round
    loss: int
    lives: int


class Blasted(NamedTuple):
    """A blast took `loss` lives from everybody who was still alive."""

    loss: int


class Fixed(NamedTuple):
    """A wizard's lives were corrected, or healed."""

    seat: int
    change: int
    lives: int


class Draws(NamedTuple):
    """Who starts the next round, with how many cards. `seat` is None after a counterspell with no target."""

    seat: int | None
    cards: int


Event = Landed | Blasted | Fixed | Draws | Left | WentOut | Won


def lives_after(state: Fireball, landing: str, seat: int) -> int:
    """What a wizard would have left if the fireball in flight landed on them this way."""
    return max(0, state.lives[seat] - damage_taken(landing, state.damage))


def events_of(played: Played) -> list[Event]:
    """A move's events: what it did, who is out or has won, and who draws. Aiming has no events."""
    before, after = cast(Fireball, played.before), cast(Fireball, played.after)
    word, seats, numbers = played.move
    events: list[Event] = []
    if landed := round_of(played):
        lives = 0 if landed.target is None else after.lives[landed.target]
        events.append(Landed(landed, damage_taken(word, landed.damage), lives))
    elif word == "blast":
        events.append(Blasted(numbers[0]))
    elif word == "life":
        events.append(Fixed(seats[0], numbers[0], after.lives[seats[0]]))
    events += shared_events(played)
    if after.draw and after.draw != before.draw:
        events.append(Draws(*after.draw))
    elif word == "counter":
        events.append(Draws(None, 2))
    return events
