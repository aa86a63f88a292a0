"""Upgrades games of format 4, and those that `copies` has put together, by adding notes to them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wizardtable.engine import Match
from wizardtable.engine.names import name_key
from wizardtable.firmware.storage.gamefile import StoredGame, id_of, people_note, uid_of
from wizardtable.firmware.storage.merge import derive_uid
from wizardtable.firmware.storage.notes import (
    DAMAGED,
    OLD,
    OPENING,
    PEOPLE,
    SERIES,
    UID,
    WINS,
    read_counts,
    read_note,
)
from wizardtable.firmware.storage.roster import Person, Roster, are_names


def upgrade(games: Sequence[StoredGame], roster: Roster) -> list[StoredGame]:
    """Upgrades the games of one folder. Each name there is one person."""
    ids: dict[str, str] = {}
    for game in sorted(games, key=lambda game: id_of(game.file)):
        # An id comes from the first game with that name: the same in every backup, but not in other folders.
        moves = game.moves if "derived" in game.notes else ()
        for name, noted in zip(_names(game), game.people, strict=True):
            if (key := name_key(name)) not in ids:
                ids[key] = noted if PEOPLE in game.notes else derive_uid(key, game.uid, moves)
    # An old score may also name somebody whose games are all gone.
    for game in games:
        for key in {*read_counts(game.notes, WINS), *read_counts(game.notes, OPENING)} - ids.keys():
            ids[key] = derive_uid(key, game.series)
            if ids[key] not in roster and are_names([key.title()]):
                roster.put(Person(ids[key], key.title()))
    # A series may be named after any uid of its first game.
    uids = {alias: _uid(game) for game in games for alias in _aliases(game)}
    uids |= {uid_of(game.file) or game.uid: _uid(game) for game in games}
    return [game if PEOPLE in game.notes else _upgraded(game, ids, uids) for game in games]


def _names(game: StoredGame) -> Sequence[str]:
    names = None if PEOPLE in game.notes else game.notes.get("names")
    return names if names and are_names(names) and len(names) == len(game.names) else game.names


def _aliases(game: StoredGame) -> list[str]:
    return list(map(str, read_note(game.notes, "aliases", [])))


def _uid(game: StoredGame) -> str:
    """Format 4 gave a fork a new uid. It gets back the one that its file was begun with."""
    is_fork = _aliases(game) and "derived" not in game.notes
    first = is_fork and re.search(rb'#: uid "([0-9a-f]{16})"', game.data())
    return first[1].decode() if first else game.uid


def _upgraded(game: StoredGame, ids: Mapping[str, str], uids: Mapping[str, str]) -> StoredGame:
    names, before = _names(game), game.notes
    notes = people_note([ids[name_key(name)] for name in names], names, read_note(before, "renames", 0))
    notes |= {UID: _uid(game), SERIES: uids.get(game.series, game.series) if SERIES in before else None}
    old: dict[str, object] = {"uids": sorted({game.uid, *_aliases(game)})} if "derived" in before else {}
    for key in (key for key in (WINS, OPENING) if key in before):
        old[key] = {ids[name]: wins for name, wins in read_counts(before, key).items()}
    if type(before.get(DAMAGED)) is int:
        notes[DAMAGED] = [before[DAMAGED], before.get("fault"), before.get("notice")]
    return game.with_notes(notes | {OLD: game.old | old or None})


def with_openings(games: Iterable[StoredGame], roster: Roster) -> Iterator[StoredGame]:
    """Yields the games of each series that has an old score, with the part of it whose games are missing."""
    by_series = defaultdict(list)
    for game in sorted(games, key=lambda game: (_wins(game, WINS, roster).total(), id_of(game.file))):
        by_series[game.series].append(game)
    for series in by_series.values():
        old_games = [game for game in series if WINS in game.old or game.uid == game.series]
        if old_games and WINS in (last := old_games[-1]).old:
            opening = _missing_wins(old_games, roster)
            # Importing the missing games lowers it, but deleting one since the upgrade must not raise it.
            if OPENING in last.old:
                opening &= _wins(last, OPENING, roster)
            yield from (game.with_old(opening=opening) for game in series)


def _wins(game: StoredGame, key: str, roster: Roster) -> Counter[str]:
    wins: Counter[str] = Counter()
    for person, count in read_counts(game.old, key).items():
        wins[roster[person].id if person in roster else person] += count
    return wins


def _missing_wins(games: Sequence[StoredGame], roster: Roster) -> Counter[str]:
    """The wins that the last game notes, and that no earlier one explains. `games` are in that order."""
    first, last = _wins(games[0], WINS, roster), _wins(games[-1], WINS, roster)
    missing, unexplained, count = first & last, last - first, last.total()
    earlier = {game.uid: game for game in games if _wins(game, WINS, roster).total() < last.total()}
    for game in earlier.values():
        # A win that was since corrected, undone or renamed is not missing.
        match, most_winners = Match.from_setup(game.setup), 0
        for move in game.moves:
            match.enter(move)
            most_winners = max(most_winners, len(match.state.winners))
        count -= most_winners
        unexplained -= Counter(roster[game.people[seat]].id for seat in match.state.winners)
    for person, wins in unexplained.items():
        missing[person] += max(0, min(wins, max(count, first.total()) - missing.total()))
    return +missing
