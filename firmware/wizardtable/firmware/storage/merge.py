"""Adds games to others. Two are the same if they share a uid, and playing on from one gives the other."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Sequence

from wizardtable.firmware.storage.gamefile import UID_DIGITS, StoredGame, file_name, id_of, is_uid, uid_of
from wizardtable.firmware.storage.notes import ALIASES, CLOCK, DERIVED, NAMES, RENAMES, SCORE, UID, read_note

ADDED, UPDATED, KNOWN = "added", "brought up to date", "there already"


def derive_uid(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:UID_DIGITS]


def with_uid(game: StoredGame, uid: str, others: Sequence[str] = ()) -> StoredGame:
    """The uids that it had, and the `others`, become aliases, by which it is known again."""
    aliases = sorted({*game.uids, *others} - {uid, ""})
    return game.with_notes({UID: uid, ALIASES: aliases or None})


def _clock(game: StoredGame) -> int:
    return read_note(game.notes, CLOCK, 0)


def _progress(game: StoredGame) -> tuple[int, int]:
    return len(game.moves), _clock(game)


def _leads_to(earlier: StoredGame, later: StoredGame) -> bool:
    # The clock of a game that is over has stopped, but its last 3 seconds are saved after the last move.
    most = 3 if earlier.is_over and earlier.moves == later.moves else _clock(later)
    return 0 <= _clock(later) - _clock(earlier) <= most and later.has_moves_of(earlier)


def _combine(ours: StoredGame, theirs: StoredGame) -> StoredGame:
    """Whichever has gone further, with the names of whichever was renamed more. Ours wins a tie."""
    game = max(ours, theirs, key=_progress)
    named = max(ours, theirs, key=lambda game: read_note(game.notes, RENAMES, 0))
    game = game.with_notes({key: named.notes.get(key) for key in (RENAMES, *SCORE)})
    if game.names != named.names:
        game = game.with_notes({NAMES: list(named.names)})._replace(names=named.names)
    return with_uid(game, ours.uid, ours.uids + theirs.uids)._replace(file=ours.file)


def _content(game: StoredGame) -> Hashable:
    return game.options, game.names, game.moves


class Merge:
    """Adds to `games`, which is by file name. `listed` are the files that the order names."""

    def __init__(self, games: dict[str, StoredGame], listed: Sequence[str], keeps_ids: bool = False) -> None:
        self._games, self._keeps_ids = games, keeps_ids
        self.outcomes: Counter[str] = Counter()
        # The ids of a game that was here, and of one that began as the same and was played on differently.
        self.forks: list[tuple[int, int]] = []
        # A game that was deleted or damaged, or whose import was cut short, gets its id and place again.
        self._file_of = {uid_of(file): file for file in [*listed, *games] if uid_of(file)}
        self._ids = set(map(id_of, self._file_of.values()))
        self._highest_id = max(self._ids, default=0)
        self._files_by_uid: dict[str, set[str]] = defaultdict(set)
        for game in list(games.values()):
            self._put(game)

    def add_games(self, games: Sequence[StoredGame]) -> list[str]:
        """`games` are those of one folder. Returns their files here."""
        # An older release's import changed ids, and a derived uid depends on the id.
        uids, twins = {uid for game in games for uid in game.uids}, defaultdict(list)
        for game in self._games.values():
            if DERIVED in game.notes and uids.isdisjoint(game.uids):
                twins[_content(game), _clock(game)].append(game)
        # Two games of one folder are never the same, however alike.
        files, taken = {}, set[str]()
        for game in sorted(games, key=lambda game: id_of(game.file)):
            alike = twins[_content(game), _clock(game)] if DERIVED in game.notes else []
            files[game.file] = self._merge(game, taken, alike)
            taken.add(files[game.file])
        return [files[game.file] for game in games]

    def add_records(self, records: Sequence[StoredGame]) -> list[str]:
        """One with no uid is known by what it says."""
        known = set(map(_content, self._games.values()))
        new = [game for game in records if game.uid or _content(game) not in known]
        self.outcomes[KNOWN] += len(records) - len(new)
        return [self._merge(with_uid(game, game.uid or derive_uid(_content(game))), (), []) for game in new]

    def _merge(self, game: StoredGame, taken: Container[str], alike: list[StoredGame]) -> str:
        files = [file for uid in game.uids for file in self._files_by_uid[uid] if file not in taken]
        files.sort(key=lambda file: (uid_of(file) != game.uid, file))
        related = [self._games[file] for file in files]
        same = [ours for ours in related if _leads_to(ours, game) or _leads_to(game, ours)]
        if same or alike:
            ours = same[0] if same else alike.pop()
            game = _combine(ours, game)
            has_changed = _progress(game) != _progress(ours) or game.names != ours.names
            self.outcomes[UPDATED if has_changed else KNOWN] += 1
        else:
            file = self._new_file(game)
            game = with_uid(game, uid_of(file))._replace(file=file)
            self.outcomes[ADDED] += 1
            self.forks += [(id_of(ours.file), id_of(file)) for ours in related[:1]]
        self._put(game)
        return game.file

    def _new_file(self, game: StoredGame) -> str:
        game_id, uid = id_of(game.file), game.uid
        while not is_uid(uid) or self._file_of.get(uid) in self._games:
            uid = derive_uid(uid, game_id, game.moves, _clock(game))
        if not self._keeps_ids or game_id in self._ids:
            game_id = max(game_id, self._highest_id + 1)
        file = self._file_of.setdefault(uid, file_name(game_id, uid))
        self._highest_id = max(self._highest_id, id_of(file))
        self._ids.add(id_of(file))
        return file

    def _put(self, game: StoredGame) -> None:
        self._games[game.file] = game
        for uid in game.uids:
            self._files_by_uid[uid].add(game.file)
