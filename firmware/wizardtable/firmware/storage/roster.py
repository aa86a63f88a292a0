"""The list of people. Its file has a line of JSON for each change, and the last line for a person counts."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.names import MAX_NAME_LENGTH, check_distinct, clean_name, name_key
from wizardtable.firmware.storage.gamefile import StoredGame, new_uid
from wizardtable.firmware.storage.notes import read_counts, read_json, read_note

ROSTER = "people.jsonl"
# For each game, the ids of those who played it.
Tables = Collection[Sequence[str]]
# One game's ids, and the names that they had then.
Players = tuple[Sequence[str], Sequence[str]]


class Person(NamedTuple):
    """One entry of the list. The counts decide between two lists that differ."""

    id: str
    name: str
    renames: int = 0
    # A lower id that this person is joined to. As links only lead down, they cannot form a ring.
    joined: str = ""
    joins: int = 0
    # Their own starting lives, by kind of game. 0 is the usual ones.
    handicaps: Mapping[str, int] = {}
    # Whether they are shown even when no stored game has them.
    is_listed: bool = False


def are_names(names: Any) -> bool:
    """Whether a value from a file is a list of clean names, all different."""
    try:
        if not isinstance(names, list) or any(clean_name(str(name)) != name for name in names):
            return False
        check_distinct(names)
    except IllegalMove:
        return False
    return True


def _read_person(line: str) -> Person | None:
    try:
        fields = read_json(line)
    except ValueError:
        return None
    if not (isinstance(fields, dict) and read_note(fields, "id", "") and are_names([fields.get("name")])):
        return None
    person = Person(*(read_note(fields, key, Person._field_defaults.get(key, "")) for key in Person._fields))
    return person._replace(handicaps=read_counts(fields, "handicaps"))


def _rank(person: Person) -> tuple[int, str, str]:
    return person.renames, person.name, person.id


def have_met(group: Iterable[Person], other: Iterable[Person], tables: Tables) -> bool:
    """Whether one game had somebody from each group."""
    ours, theirs = {entry.id for entry in group}, {entry.id for entry in other}
    return any(not theirs.isdisjoint(table) and not ours.isdisjoint(table) for table in tables)


class Roster:
    """Everybody who has played. Those who are joined are one person: the entry that was renamed most."""

    def __init__(self, text: str = "", on_change: Callable[[str], object] = lambda lines: None) -> None:
        self.text, self._on_change = text, on_change
        self._entries = {person.id: person for person in map(_read_person, text.split("\n")) if person}

    @cached_property
    def _groups(self) -> dict[str, list[Person]]:
        """For each id, the entries that are joined with it, best first."""
        groups: dict[str, list[Person]] = {}
        for _, entry in sorted(self._entries.items()):
            groups[entry.id] = groups.get(entry.joined, [])
        for entry in sorted(self._entries.values(), key=_rank, reverse=True):
            groups[entry.id].append(entry)
        return groups

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {name_key(person.name): person for person in sorted(self.everybody(), key=_rank)}

    def __contains__(self, person_id: str) -> bool:
        return person_id in self._entries

    def __getitem__(self, person_id: str) -> Person:
        return self._groups[person_id][0]

    @property
    def entries(self) -> Collection[Person]:
        return self._entries.values()

    def everybody(self) -> list[Person]:
        return [group[0] for person_id, group in self._groups.items() if group[0].id == person_id]

    def group(self, person_id: str) -> list[Person]:
        """The person, and then the entries that are joined to them."""
        return self._groups[person_id]

    def named(self, name: str) -> Person | None:
        return self._by_name.get(name_key(name))

    def find(self, person_id: str, name: str) -> Person | None:
        """Finds somebody by id, and otherwise by their present name."""
        return self[person_id] if person_id in self else self.named(name)

    def find_or_add(self, name: str, person_id: str = "") -> Person:
        self.put(person := self.find(person_id, name) or Person(person_id or new_uid(), name))
        return person

    def names(self, ids: Sequence[str], names_then: Sequence[str]) -> tuple[str, ...]:
        """Today's names for a game's players, or the game's own if the list cannot tell them all apart."""
        names = tuple(self[person_id].name for person_id in ids if person_id in self)
        return names if len(set(map(name_key, names))) == len(ids) else tuple(names_then)

    def with_names(self, stored: StoredGame, match: Match) -> Match:
        """The match, with today's names."""
        names = self.names(stored.people, stored.names)
        return match if names == match.setup.names else match.renamed(names)

    def put(self, *entries: Person) -> None:
        """Adds or replaces entries."""
        if changed := [entry for entry in entries if entry != self._entries.get(entry.id)]:
            self._entries |= {entry.id: entry for entry in changed}
            for cached in ("_groups", "_by_name"):
                vars(self).pop(cached, None)
            lines = "".join(f"{json.dumps(entry._asdict())}\n" for entry in changed)
            self.text += lines
            self._on_change(lines)

    def rename(self, person: Person, name: str) -> None:
        """Renames a person, and joins them with whoever has that name. Check first that they have not met."""
        other = self.named(name) or person
        renames, handicaps = max(person.renames, other.renames) + 1, {**person.handicaps, **other.handicaps}
        self.put(other._replace(name=name, renames=renames, handicaps=handicaps, is_listed=True))
        if other.id != person.id:
            self._link([*self._groups[person.id], *self._groups[other.id]])

    def part(self, entry: Person) -> None:
        """Makes an entry that is joined to another a person again, under the name that they had."""
        others = [other for other in self._groups[entry.id] if other.id != entry.id]
        self.put(entry._replace(name=self._free_name(entry.name)))
        self._link(others)
        self._link([self._entries[entry.id]])

    def _link(self, group: Sequence[Person]) -> None:
        lowest = min(entry.id for entry in group)
        links = ((entry, "" if entry.id == lowest else lowest) for entry in group)
        self.put(*(entry._replace(joined=link, joins=entry.joins + 1) for entry, link in links))

    def _free_name(self, name: str) -> str:
        numbered = (f"{name[: MAX_NAME_LENGTH - 5].strip()} {number}" for number in count(2))
        return next(free for free in numbered if not self.named(free)) if self.named(name) else name

    def merge(self, other: "Roster") -> None:
        """Takes in another list, by id. A name or a link that was changed more often wins. Then `settle`."""
        merged = []
        for theirs in other.entries:
            ours = self._entries.get(theirs.id, theirs)
            linked = max(ours, theirs, key=lambda entry: (entry.joins, entry.joined))
            person = max(ours, theirs, key=_rank)._replace(joined=linked.joined, joins=linked.joins)
            merged.append(person._replace(handicaps={**theirs.handicaps, **ours.handicaps}))
        self.put(*merged)

    def add_missing(self, games: Sequence[Players]) -> None:
        """Repairs a list that has lost somebody from these games."""
        if any(person_id not in self._entries for ids, _ in games for person_id in ids):
            self.settle(games)

    def settle(self, games: Iterable[Players]) -> None:
        """Makes the list fit these games, oldest first.

        Whoever is missing is added. Two with one name are joined, unless they have played in the same game.
        """
        tables, names = set(), dict[str, str]()
        for ids, names_then in games:
            tables.add(tuple(ids))
            names.update(zip(ids, names_then, strict=True))
        self.put(*(Person(person_id, name) for person_id, name in names.items() if person_id not in self))
        for table in sorted(tables):
            for person_id in table:
                person = self[person_id]
                if person.id != person_id and [self[other] for other in table].count(person) > 1:
                    self.part(self._entries[person_id])
        namesakes = defaultdict(list)
        for person in sorted(self.everybody(), key=_rank, reverse=True):
            namesakes[name_key(person.name)].append(person)
        for holder, *others in namesakes.values():
            if others:
                self._join_namesakes(holder, others, tables)

    def _join_namesakes(self, holder: Person, others: Sequence[Person], tables: Tables) -> None:
        group, handicaps = list(self._groups[holder.id]), holder.handicaps
        for person in others:
            if have_met(group, self._groups[person.id], tables):
                self.put(person._replace(name=self._free_name(person.name)))
            else:
                group, handicaps = group + self._groups[person.id], {**person.handicaps, **handicaps}
        self.put(holder._replace(handicaps=handicaps, is_listed=any(entry.is_listed for entry in group)))
        self._link([self._entries[entry.id] for entry in group])
