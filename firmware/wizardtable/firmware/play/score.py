"""Counts everybody's games and wins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wizardtable.firmware.storage.history import Entry, without_copies
from wizardtable.firmware.storage.roster import Person, Roster


class Totals(NamedTuple):
    """A person's finished games and their wins, both by kind of game."""

    person: Person
    games: Counter[str]
    wins: Counter[str]


def count_totals(entries: Sequence[Entry], roster: Roster) -> dict[str, Totals]:
    """Returns the totals by id, latest players first. Listed people who have no game come last."""
    ids = dict.fromkeys(person for entry in reversed(entries) for person in entry.people)
    listed = [person for person in roster.everybody() if person.is_listed]
    people = [*(roster[one] for one in ids if one in roster), *sorted(listed, key=lambda one: one.name)]
    totals = {person.id: Totals(person, Counter(), Counter()) for person in people}
    for entry in without_copies(entries):
        for seat, person in enumerate(entry.people if entry.finished and not entry.unplayed else ()):
            if person in roster:
                totals[roster[person].id].games[entry.game] += 1
                totals[roster[person].id].wins[entry.game] += seat in entry.winners
    return totals


def count_wins(entries: Sequence[Entry]) -> Counter[str]:
    """Returns the wins by the ids in the games, without regard to who is joined."""
    return Counter(entry.people[seat] for entry in without_copies(entries) for seat in entry.scored)
