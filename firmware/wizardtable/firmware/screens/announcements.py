"""The big moments that every game has: going out, and winning."""

from collections.abc import Sequence
from typing import NamedTuple

from wizardtable.engine.played import Played
from wizardtable.engine.text import listed
from wizardtable.firmware.play.people import People
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.game import Report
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
        brief = f"These {len(seats)} are out" if len(seats) > 1 else ""
        words = Words(self._words(display_names(people), seats), brief)
        return Announcement(people, seats, self.picture, words)

    def report(self, people: People, seats: tuple[int, ...]) -> Report:
        pictures = (*(people.pictures[seat] for seat in seats), self.picture)
        return Report(f"{self._words(people.names, seats)}.", [(picture, "") for picture in pictures])

    def _words(self, names: Sequence[str], seats: tuple[int, ...]) -> str:
        if len(seats) == 1:
            return self.one.format(name=names[seats[0]])
        return self.several.format(names=listed((names[seat] for seat in seats), "and"))


def went_out(played: Played) -> tuple[int, ...]:
    """The seats that this move put out. Leaving does not count."""
    out = tuple(seat for seat in played.before.playing if seat not in played.after.playing)
    return () if played.move.word == "leave" else out


def announcements(people: People, played: Played, way_out: WayOut) -> tuple[Moment, ...]:
    """Who went out with this move, and then who won."""
    moments: tuple[Moment, ...] = ()
    if out := went_out(played):
        moments = (Moment(way_out.announcement(people, out), DEATH, takes_slap=True),)
    if winners := tuple(played.after.winners):
        moments += (Moment(Announcement(people, winners, "trophy", result(people, winners)), VICTORY),)
    return moments
