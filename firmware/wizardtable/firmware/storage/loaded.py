"""A state folder or a backup, read whole and upgraded in memory."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from pathlib import Path

from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.backup import OLD_FILES, Backup, place_of, read_folder
from wizardtable.firmware.storage.folder import GAMES, ORDER, GameFolder, Progress, unlisted, write_order
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable, id_of, is_game_file, uid_of
from wizardtable.firmware.storage.merge import Merge
from wizardtable.firmware.storage.notes import LATE, SERIES, read_word
from wizardtable.firmware.storage.reader import parse_game
from wizardtable.firmware.storage.settingsfile import SETTINGS, parse_settings
from wizardtable.firmware.storage.upgrade import upgrade, with_openings


class LoadedFolder:
    """`games` and `problems` are by file name. Nothing on the disk changes before `save`."""

    def __init__(self, backup: Backup, progress: Progress = lambda files, _: files) -> None:
        self.backup, self.problems, self._progress = backup, dict(backup.problems), progress
        self._as_read: dict[str, StoredGame] = {}
        for file in progress(sorted(backup.files), "Reading"):
            path = backup.origin / place_of(file)
            try:
                if file == SETTINGS:
                    parse_settings(backup.files[file])
                elif file != ORDER:
                    self._as_read[file], _ = parse_game(path, backup.files[file])
            except ValueError as error:
                self.problems[file] = Unreadable(f"{path} is damaged ({error})")
            except Unreadable as problem:
                self.problems[file] = problem
        self.settings = None if SETTINGS in self.problems else backup.files.get(SETTINGS)
        self.games = {file: game for file, game in self._as_read.items() if uid_of(file)}
        self._old_files = sorted(self._as_read.keys() - self.games.keys(), key=id_of)
        listed = _each_where_last(filter(is_game_file, disk.as_text(backup.files.get(ORDER, b"")).split()))
        upgraded = upgrade([self._as_read[file] for file in self._old_files])
        files = Merge(self.games, listed, keeps_ids=True).add_games(upgraded)
        self._update_series_notes()
        # An unreadable file may come last, where the players are told of it, only if it was the newest.
        newest = max(map(id_of, self._old_files), default=0)
        earlier = [file for file in self.problems if is_game_file(file) and id_of(file) < newest]
        self._order = list(dict.fromkeys([*listed, *earlier, *files]))
        self._order += unlisted(self._order, {*self.games, *self.problems})

    def _update_series_notes(self) -> None:
        self.games.update({game.file: game for game in with_openings(self.games.values())})
        series_so_far: set[str | None] = set()
        for file in sorted(self.games, key=id_of):
            game = self.games[file]
            is_late = any(uid in series_so_far for uid in game.uids)
            self.games[file] = game.with_notes({LATE: True if is_late else None})
            series_so_far.add(read_word(game.notes, SERIES))

    def as_played(self) -> list[StoredGame]:
        return [self.games[file] for file in self._order if file in self.games]

    def add(self, backups: Sequence["LoadedFolder"], records: Sequence[StoredGame]) -> Merge:
        """The game in play stays in play. If there is none, that of the first backup is."""
        merge = Merge(self.games, self._order)
        played = [merge.add_games(backup.as_played()) for backup in backups] + [merge.add_records(records)]
        self._update_series_notes()
        # After an import that was cut short, the order has games that are only here now.
        ours = [file for file in self._order if file in self.games]
        in_play = next(filter(None, [ours, *played]), [])[-1:]
        self._order = _each_where_last([*dict.fromkeys(chain(self._order, *played)), *in_play])
        return merge

    def _changes(self) -> dict[str, bytes]:
        """The latest game first, so that it is in play even after a kill half way through saving."""
        games = reversed(self.as_played())
        return {game.file: game.text.encode() for game in games if game != self._as_read.get(game.file)}

    def save(self, settings: bytes | None = None) -> None:
        """Raises OSError. The order is first, so that after a kill each game gets the same id again."""
        state, files = self.backup.origin, {ORDER: write_order(self._order).encode(), **self._changes()}
        if settings:
            files[SETTINGS] = settings
        damaged = [*self.problems, *(file for file, game in self._as_read.items() if game.fault)]
        contents = ((state / place_of(file), files[file]) for file in self._progress(list(files), "Writing"))
        disk.write_all(contents, {state / place_of(file) for file in damaged}, owner=state)
        if self._old_files:
            self._set_old_files_aside(state)

    def _set_old_files_aside(self, state: Path) -> None:
        folders = (state / f"{OLD_FILES}-{number}" / GAMES for number in count(1))
        aside = next(new for new in folders if not any((new / file).exists() for file in self._old_files))
        disk.make_folders(aside, owner=state)
        disk.remove(state / "history.sqlite3")
        # Newest first, so that whatever a kill leaves is an earlier state of the same folder.
        for file in reversed(self._old_files):
            disk.replace(state / GAMES / file, aside / file)

    def as_if_saved(self) -> GameFolder:
        unwritten = {**self._changes(), **dict.fromkeys(self._old_files)}
        return GameFolder(self.backup.origin, write_order(self._order), unwritten)


def _each_where_last(files: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(reversed(list(files))))[::-1]


def open_to_read(state: Path) -> GameFolder:
    """Changes nothing, even in a folder that needs the upgrade."""
    games = GameFolder(state)
    return LoadedFolder(read_folder(state)).as_if_saved() if games.needs_upgrade() else games
