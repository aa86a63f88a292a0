"""Adds games to others. Two are the same if they share a uid, and playing on from one gives the other."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Sequence

from wizardtable.firmware.storage.gamefile import UID_DIGITS, StoredGame, file_name, id_of, uid_of
from wizardtable.firmware.storage.notes import CLOCK, OLD, PEOPLE, SERIES, UID, read_note

ADDED, UPDATED, KNOWN = "added", "brought up to date", "there already"


def derive_uid(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:UID_DIGITS]


def derived_uids(game: StoredGame) -> list[str]:
    """The uids that were made up for a game that began without one. An unrelated game may share them."""
    return list(map(str, read_note(game.old, "uids", [])))


def _clock(game: StoredGame) -> int:
    return read_note(game.notes, CLOCK, 0)


def _progress(game: StoredGame) -> tuple[int, int]:
    return len(game.moves), _clock(game)


def _content(game: StoredGame) -> Hashable:
    return game.options, game.names, game.moves, _clock(game)


def _leads_to(earlier: StoredGame, later: StoredGame) -> bool:
    # The clock of a game that is over has stopped, but its last 3 seconds are saved after the last move.
    most = 3 if earlier.is_over and earlier.moves == later.moves else _clock(later)
    return 0 <= _clock(later) - _clock(earlier) <= most and later.has_moves_of(earlier)


def _combine(ours: StoredGame, theirs: StoredGame) -> StoredGame:
    """Whichever has gone further, with the people of whichever was corrected more. Ours wins a tie."""
    seated = max(ours, theirs, key=lambda game: (game.corrections, game.corrections and game.names))
    game = max(ours, theirs, key=_progress)._replace(file=ours.file)
    notes = {key: ours.notes.get(key) for key in (SERIES, OLD)}
    game = game.with_notes(notes | {UID: ours.uid, PEOPLE: seated.notes[PEOPLE]})
    uids = {*derived_uids(ours), *derived_uids(theirs)}
    return game.with_old(uids=sorted(uids)) if uids else game


class Merge:
    """Adds to `games`, which is by file name. `listed` are the files that the order names."""

    def __init__(self, games: dict[str, StoredGame], listed: Sequence[str]) -> None:
        self._games = games
        self.outcomes: Counter[str] = Counter()
        # The ids of a game that was here, and of one that began as the same and was played on differently.
        self.forks: list[tuple[int, int]] = []
        self._ids, self._vacant = set(map(id_of, games)), defaultdict(list)
        # A game that was deleted or damaged, or whose import was cut short, gets its id and place again.
        for file in listed:
            if uid_of(file) and id_of(file) not in self._ids:
                self._vacant[uid_of(file)].append(file)
                self._ids.add(id_of(file))
        self._highest_id = max(self._ids, default=0)
        self._files_by_uid: dict[str, set[str]] = defaultdict(set)
        for game in list(games.values()):
            self._put(game)

    def add(self, games: Sequence[StoredGame], keeps_ids: bool = False) -> list[str]:
        """Adds the games of one folder, and returns their files here."""
        # An older release's import changed ids, and a derived uid depends on the id.
        uids, twins = {uid for game in games for uid in derived_uids(game)}, defaultdict(list)
        for ours in self._games.values() if uids else ():
            if derived_uids(ours) and uids.isdisjoint(derived_uids(ours)):
                twins[_content(ours)].append(ours)
        # Two games of one folder are never the same, however alike.
        files, taken, series = {}, set[str](), dict[str, str]()
        for game in sorted(games, key=lambda game: id_of(game.file)):
            # If a series' first game has another uid here, so has its series.
            if game.series in series and SERIES in game.notes:
                game = game.with_notes({SERIES: series[game.series]})
            merged = self._merge(game, taken, twins[_content(game)] if derived_uids(game) else [], keeps_ids)
            self._put(merged)
            files[game.file] = merged.file
            series.setdefault(game.uid, merged.series)
            taken.add(merged.file)
        return [files[game.file] for game in games]

    def _merge(
        self, game: StoredGame, taken: Container[str], twins: list[StoredGame], keeps_ids: bool
    ) -> StoredGame:
        files = {file for uid in (game.uid, *derived_uids(game)) for file in self._files_by_uid[uid]}
        related = [self._games[file] for file in sorted(files)]
        related.sort(key=lambda ours: (ours.moves != game.moves, uid_of(ours.file) != uid_of(game.file)))
        free = [ours for ours in related if ours.file not in taken]
        same = [ours for ours in free if _leads_to(ours, game) or _leads_to(game, ours)]
        if same or twins:
            ours = same[0] if same else twins.pop()
            game = _combine(ours, game)
            has_changed = _progress(game) != _progress(ours) or game.people != ours.people
            self.outcomes[UPDATED if has_changed else KNOWN] += 1
            return game
        # A derived uid proves a fork only if the people are the same too.
        forked = [ours for ours in related if not derived_uids(game) or ours.people == game.people]
        uid = forked[0].uid if forked else game.uid
        while derived_uids(game) and not forked and self._files_by_uid[uid]:
            uid = derive_uid(uid, game.people)
        # A fork of format 4 has another uid in its file's name, by which the order knows it.
        uid_in_name = uid_of(game.file) if uid == game.uid else ""
        file = self._new_file(id_of(game.file), uid_in_name or uid, keeps_ids)
        self.outcomes[ADDED] += 1
        self.forks += [(id_of(ours.file), id_of(file)) for ours in forked[:1] if ours.file not in taken]
        return game.with_notes({UID: uid})._replace(file=file)

    def _new_file(self, game_id: int, uid: str, keeps_id: bool) -> str:
        if self._vacant[uid]:
            self._vacant[uid].sort(key=lambda file: (id_of(file) != game_id, file))
            return self._vacant[uid].pop(0)
        if not (keeps_id and game_id) or game_id in self._ids:
            game_id = max(game_id, self._highest_id + 1)
        self._highest_id = max(self._highest_id, game_id)
        self._ids.add(game_id)
        return file_name(game_id, uid)

    def _put(self, game: StoredGame) -> None:
        self._games[game.file] = game
        for uid in (game.uid, *derived_uids(game)):
            self._files_by_uid[uid].add(game.file)
