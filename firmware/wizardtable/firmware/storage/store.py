"""The state folder, as the daemon that owns it uses it."""

import contextlib
import logging
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.folder import GAMES, ORDER, GameFolder, Progress
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable
from wizardtable.firmware.storage.journal import Journal
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.notes import FAULT, NOTICE, UID, read_word, write_notes
from wizardtable.firmware.storage.settingsfile import SETTINGS, SettingsFile
from wizardtable.firmware.worker import Worker

log = logging.getLogger(__name__)

_EXIT_TIMEOUT_SECONDS = 10


class Store:
    """Raises UserError if another daemon has the folder. No other fault of the disk stops play."""

    def __init__(self, folder: Path) -> None:
        # lgpio changes the working directory when it is imported.
        self.folder = folder.absolute()
        self._lock = lock_folder(self.folder, "stop it, or give this one another --state")
        self.syncer = Worker("syncer")
        self.settings = SettingsFile(self.folder / SETTINGS, self.syncer)
        # The last is the game in play. Before it are the order, and any games that wait for room on the disk.
        self._journals: list[Journal] = []
        self._start_from(GameFolder(self.folder))

    def _start_from(self, games: GameFolder) -> None:
        self.at_start = games
        self._order = Journal(self.folder / ORDER, self.syncer, games.order)
        # Deleted games count, so that no id is used twice. Sorted as text, which is quick with thousands.
        newest_first = sorted(sorted(games.order.split(), reverse=True), key=len, reverse=True)
        self.highest_id = next(map(gamefile.id_of, filter(gamefile.is_game_file, newest_first)), 0)
        # What an upgrade could not write.
        self._unwritten = dict(games.unwritten)

    def upgrade(self, progress: Progress) -> None:
        """Slow, so it runs on another thread, before any game is opened."""
        # Imported here, since their hashlib would hold OpenSSL in memory for the whole evening.
        from wizardtable.firmware.storage import backup, loaded

        games = loaded.LoadedFolder(backup.read_folder(self.folder), progress)
        try:
            games.save()
        except OSError as error:
            log.warning("Cannot upgrade %s: %s. The next start tries again.", self.folder, error.strerror)
            self._start_from(games.as_if_saved())
        else:
            self._start_from(GameFolder(self.folder))

    def begin(self, match: Match, notes: Mapping[str, object]) -> str:
        """Puts a new game in play, and returns the name of its file."""
        self.highest_id += 1
        uid = os.urandom(gamefile.UID_DIGITS // 2).hex()
        file = gamefile.file_name(self.highest_id, uid)
        self._put_in_play(file, gamefile.write_game(match.setup, match.entries, {UID: uid, **notes}))
        return file

    def open(self, stored: StoredGame) -> str:
        """Puts a stored game in play. Returns a notice if something of it was lost, or else ""."""
        self._put_in_play(stored.file, stored.text)
        if not stored.fault:
            return ""
        log.warning("%s. Play goes on from the part that is sure.", stored.fault)
        self.append(write_notes({FAULT: None}))
        return read_word(stored.notes, NOTICE) or ""

    def _put_in_play(self, file: str, text: str) -> None:
        self.maintain(read_back=True)
        # The order first: a name there without a file is passed over.
        self._order.append("" if self._order.data.endswith(f"{file}\n".encode()) else f"{file}\n")
        journal = self.write(file, text)
        waiting = [game for game in self._journals[1:] if game.error and game.path != journal.path]
        self._journals = [self._order, *waiting, journal]
        self._unwritten.pop(file, None)

    def write(self, file: str, text: str) -> Journal:
        """Safe from any thread, for a game that is not in play. Give the result to `keep_trying`."""
        journal = Journal(self.folder / GAMES / file, self.syncer, text)
        journal.flush()
        return journal

    def keep_trying(self, journal: Journal) -> None:
        if journal.path != self._journals[-1].path:
            others = [game for game in self._journals[1:-1] if game.path != journal.path]
            self._journals[1:-1] = [*others, journal] if journal.error else others
            self._unwritten.pop(journal.path.name, None)

    def append(self, text: str) -> None:
        """Stores moves or notes of the game in play."""
        self._journals[-1].append(text)

    @property
    def error(self) -> OSError | None:
        """Why something is not saved, if anything is not."""
        for journal in self._journals:
            if journal.error:
                return journal.error
        return self.settings.error

    def are_games_saved(self) -> bool:
        """Reads the files back to be sure."""
        self.maintain(read_back=True)
        return not any(journal.error for journal in self._journals)

    def maintain(self, read_back: bool = False) -> None:
        """Tries again what the disk refused, and writes again any file that was changed."""
        for journal in self._journals:
            journal.flush(read_back)
        self._journals[1:-1] = [game for game in self._journals[1:-1] if game.error]
        self.settings.retry()

    def files_in_use(self) -> list[str]:
        """The last holds the game in play, and any others wait for room."""
        return [game.path.name for game in self._journals[1:]]

    def is_in_play(self, file: str) -> bool:
        return file in self.files_in_use()[-1:]

    def games(self) -> GameFolder:
        """Has every move that was shown, even if the disk has not. Safe from any thread."""
        waiting = {game.path.name: bytes(game.data) for game in self._journals[1:] if game.error}
        return GameFolder(self.folder, self._order.data.decode(), self._unwritten | waiting)

    def delete_games(self, files: Iterable[str]) -> None:
        """Deletes games that are not in use. It is slow, and safe from any thread. Raises OSError.

        A damaged file is set aside instead, and an unreadable one is left.
        """
        games = self.games()
        if None in games.unwritten.values():
            raise OSError("The upgrade is not saved, and the next would bring the games back")
        for file in files:
            path = self.folder / GAMES / file
            if file not in self.files_in_use():
                with contextlib.suppress(Unreadable):
                    if games.read(file)[0].fault:
                        disk.replace(path, disk.spare_name(path))
                    else:
                        disk.remove(path)
        disk.sync_folder(self.folder / GAMES)

    def close(self) -> None:
        self.maintain(read_back=True)
        self._journals = []
        self.syncer.close(_EXIT_TIMEOUT_SECONDS)
        self._lock.close()
