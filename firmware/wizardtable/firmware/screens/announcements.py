"""The big moments that every game has: going out, and winning."""

from collections.abc import Sequence
from typing import NamedTuple

from wizardtable.engine.played import Played
from wizardtable.engine.text import listed
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.tunes import DEATH, VICTORY
from wizardtable.firmware.ui.views import Announcement, Words
from wizardtable.firmware.ui.words import display_names


def result(people: People, winners: Sequence[int]) -> Words:
    names = [display_names(people)[seat] for seat in winners]
    if len(names) > 1:
        return Words(f"{listed(names, 'and')} share the win!", f"These {len(names)} share the win!")
    return Words(f"{names[0]} wins!" if names else "A draw!")


class WayOut(NamedTuple):
    """How a game shows going out: a picture, and the words for one `{name}` and for several `{names}`."""

    picture: str
    one: str
    several: str

    def announcement(self, people: People, seats: tuple[int, ...]) -> Announcement:
        names = [display_names(people)[seat] for seat in seats]
        if len(names) == 1:
            words = Words(self.one.format(name=names[0]))
        else:
            words = Words(self.several.format(names=listed(names, "and")), f"These {len(names)} are out")
        return Announcement(people, seats, self.picture, words)


def announcements(people: People, played: Played, way_out: WayOut) -> tuple[Moment, ...]:
    """Who went out with this move, unless they left, and then who won."""
    out = tuple(seat for seat in played.before.playing if seat not in played.after.playing)
    moments: tuple[Moment, ...] = ()
    if out and played.move.word != "leave":
        moments = (Moment(way_out.announcement(people, out), DEATH, takes_slap=True),)
    if winners := tuple(played.after.winners):
        moments += (Moment(Announcement(people, winners, "trophy", result(people, winners)), VICTORY),)
    return moments
