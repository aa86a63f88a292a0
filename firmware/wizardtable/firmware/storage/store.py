"""The state folder, as the daemon that owns it uses it."""

import logging
import os
import re
import shutil
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from wizardtable.engine import Match
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.folder import (
    GAMES,
    OLD_FILES,
    ORDER,
    UPGRADED,
    GameFolder,
    Progress,
    write_order,
)
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.storage.journal import Journal
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.notes import DAMAGED, UID, write_notes
from wizardtable.firmware.storage.roster import ROSTER, Roster
from wizardtable.firmware.storage.settingsfile import SETTINGS, SettingsFile
from wizardtable.firmware.worker import Worker

log = logging.getLogger(__name__)

_EXIT_TIMEOUT_SECONDS = 10


class Store:
    """Writes the games, the people and the settings. No fault of the disk stops play.

    Raises UserError if another daemon has the folder.
    """

    def __init__(self, folder: Path) -> None:
        # lgpio changes the working directory when it is imported.
        self.folder = folder.absolute()
        self._lock = lock_folder(self.folder, "stop it, or give this one another --state")
        self.syncer = Worker("syncer")
        self.settings = SettingsFile(self.folder / SETTINGS, self.syncer)
        # The order, the roster and the mark of the upgrade, once they have been written to.
        self._lists: dict[Path, Journal] = {}
        # The last is the game in play. Any before it wait for room on the disk.
        self._games: list[Journal] = []
        self._start_from(GameFolder(self.folder))

    def _start_from(self, games: GameFolder) -> None:
        self.at_start = games
        self._order = Journal(self.folder / ORDER, self.syncer, games.order.encode())
        self._people = Journal(self.folder / ROSTER, self.syncer, games.roster.encode())
        self.roster = Roster(games.roster, partial(self._add_to, self._people))
        # Deleted games count, so that no id is used twice. Sorted as text, which is quick with thousands.
        newest_first = sorted(sorted(games.order.split(), reverse=True), key=len, reverse=True)
        self._highest_id = next(map(gamefile.id_of, filter(gamefile.is_game_file, newest_first)), 0)
        # What an upgrade could not write.
        self._unwritten = dict(games.unwritten)

    def upgrade(self, progress: Progress) -> None:
        """Upgrades the folder. That is slow, so it runs on another thread, before any game is opened."""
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

    def new_game(self, match: Match, notes: dict[str, Any]) -> StoredGame:
        """Gives a game its id and its uid. `open` stores it."""
        self._highest_id += 1
        uid = gamefile.new_uid()
        file = gamefile.file_name(self._highest_id, uid)
        return gamefile.new_game(file, match.setup, match.entries, {UID: uid, **notes})

    def open(self, stored: StoredGame) -> str:
        """Puts a game in play. Returns a notice if something of it was lost, or else ""."""
        self.maintain(read_back=True)
        if not (os.path.lexists(self.folder / UPGRADED) or self.at_start.needs_upgrade()):
            self._add_to(Journal(self.folder / UPGRADED, self.syncer, b""), f"{gamefile.FORMAT}\n")
        # The order comes before the game, since a name there without a file does no harm.
        line = f"{stored.file}\n"
        self._add_to(self._order, "" if self._order.data.endswith(line.encode()) else line)
        self._add_to(self._people, "")
        journal = Journal(self.folder / GAMES / stored.file, self.syncer, stored.data())
        journal.flush()
        self._games = [*(game for game in self._games if game.error and game.path != journal.path), journal]
        self._unwritten.pop(stored.file, None)
        if not stored.fault:
            return ""
        log.warning("%s. Play goes on from the part that is sure.", stored.fault[0])
        self.append(write_notes({DAMAGED: stored.notes[DAMAGED][:1]}))
        return stored.fault[1]

    def _add_to(self, journal: Journal, text: str) -> None:
        self._lists[journal.path] = journal
        journal.append(text)

    def append(self, text: str) -> None:
        """Stores moves or notes of the game in play."""
        self._games[-1].append(text)

    @property
    def _journals(self) -> list[Journal]:
        return [*self._lists.values(), *self._games]

    @property
    def error(self) -> OSError | None:
        """Why something is not saved, if anything is not."""
        return next((journal.error for journal in self._journals if journal.error), self.settings.error)

    def are_games_saved(self) -> bool:
        """Whether the games are on the disk. It reads the files back to be sure."""
        self.maintain(read_back=True)
        return not any(journal.error for journal in self._journals)

    def maintain(self, read_back: bool = False) -> None:
        """Tries again what the disk refused, and writes again any file that was changed."""
        for journal in self._journals:
            journal.flush(read_back)
        self._games[:-1] = [game for game in self._games[:-1] if game.error]
        self.settings.retry()

    @property
    def progress(self) -> tuple[int, int, int]:
        """How much the order, the people and the game in play hold. All three only grow."""
        return len(self._order.data), len(self._people.data), sum(len(game.data) for game in self._games)

    def list_imported(self, order: Sequence[str], roster: Roster) -> None:
        """Takes in the order and the people of an import whose games are about to be written."""
        listed = set(self._order.data.decode().split())
        if new := [file for file in order if file not in listed]:
            self._add_to(self._order, write_order([*new, order[-1]]))
        self._highest_id = max([self._highest_id, *map(gamefile.id_of, new)])
        self.roster.put(*roster.entries)

    def files_in_use(self) -> list[str]:
        """The files of games that wait for room, and last that of the game in play."""
        return [game.path.name for game in self._games]

    def games(self) -> GameFolder:
        """The games, with every move that was shown, even if the disk lacks it. Safe from any thread."""
        waiting = {game.path.name: partial(bytes, game.data) for game in self._games if game.error}
        return GameFolder(self.folder, (self._order.data.decode(), ""), self._unwritten | waiting)

    def delete_games(self, files: Iterable[str], is_all: bool = False) -> None:
        """Deletes games that are not in use, with their damaged copies. Safe from any thread. Raises OSError.

        With `is_all`, every other file that was set aside goes too.
        """
        if self.at_start.unwritten:
            raise OSError("The upgrade is not saved, and the next would bring the games back")
        doomed = set(files)
        for path in (self.folder / GAMES).iterdir():
            file = re.sub(r"[.]damaged-\d+", "", path.name)
            if (file in doomed or (is_all and file != path.name)) and file not in self.files_in_use():
                disk.remove(path)
        disk.sync_folder(self.folder / GAMES)
        for folder in self.folder.glob(f"{OLD_FILES}-*") if is_all else ():
            shutil.rmtree(folder)

    def close(self) -> None:
        self.maintain(read_back=True)
        self._lists, self._games = {}, []
        self.syncer.close(_EXIT_TIMEOUT_SECONDS)
        self._lock.close()
