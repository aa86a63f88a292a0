"""The big moments that every game has: going out, and winning."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wizardtable.engine.played import Played
from wizardtable.firmware.play.events import WentOut, Won, shared_events
from wizardtable.firmware.play.people import People
from wizardtable.firmware.translation import _, ngettext
from wizardtable.firmware.ui.actions import Moment
from wizardtable.firmware.ui.guards import Guard
from wizardtable.firmware.ui.tunes import DEATH, VICTORY
from wizardtable.firmware.ui.views import Announcement, Words
from wizardtable.firmware.ui.words import display_names, list_of


class Report(NamedTuple):
    """A big moment on the scoreboard: words to say aloud, and a row of pictures, each with a label."""

    words: str = ""
    pictures: Sequence[tuple[str, str]] = ()


def result(people: People, winners: Sequence[int]) -> Words:
    names = [display_names(people)[seat] for seat in winners]
    if not names:
        return Words(_("A draw!"))
    text = ngettext("{names} wins!", "{names} share the win!", len(names), names=list_of(names))
    return Words(text, _("These {count} share the win!", count=len(names)) if len(names) > 1 else "")


class WayOut(NamedTuple):
    """How a game announces that players are out. `words` takes their count, and their names as one text."""

    picture: str
    words: Callable[[int, str], str]
    # As in `Moment`.
    slap_guard: Guard | None = None

    def announcement(self, people: People, seats: tuple[int, ...]) -> Announcement:
        brief = _("These {count} are out", count=len(seats)) if len(seats) > 1 else ""
        words = Words(self._words(display_names(people), seats), brief)
        return Announcement(people, seats, self.picture, words)

    def report(self, people: People, seats: tuple[int, ...]) -> Report:
        pictures = (*(people.pictures[seat] for seat in seats), self.picture)
        return Report(f"{self._words(people.names, seats)}.", [(picture, "") for picture in pictures])

    def _words(self, names: Sequence[str], seats: tuple[int, ...]) -> str:
        return self.words(len(seats), list_of(names[seat] for seat in seats))


def are_out(count: int, names: str) -> str:
    return ngettext("{names} is\u00a0out", "{names} are out", count, names=names)


DYING = WayOut("skull", are_out)


def who_went_out(played: Played, people: People, way_out: WayOut = DYING) -> Report:
    """The scoreboard's big moment if this move put somebody out, or else an empty one."""
    match shared_events(played):
        case [WentOut(seats), *_]:
            return way_out.report(people, seats)
    return Report()


def announcements(people: People, events: Iterable[object], way_out: WayOut) -> tuple[Moment, ...]:
    """The big moments for a move's `WentOut` and `Won` events."""
    moments = []
    for event in events:
        if isinstance(event, WentOut):
            moments.append(Moment(way_out.announcement(people, event.seats), DEATH, way_out.slap_guard))
        elif isinstance(event, Won):
            cup = Announcement(people, event.seats, "trophy", result(people, event.seats))
            moments.append(Moment(cup, VICTORY))
    return tuple(moments)
