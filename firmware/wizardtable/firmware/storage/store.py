"""The state folder, as the daemon that owns it uses it."""

import fcntl
import logging
import os
from collections.abc import Mapping
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import gamefile
from wizardtable.firmware.storage.gamefile import Stored
from wizardtable.firmware.storage.journal import Journal
from wizardtable.firmware.storage.settingsfile import SettingsFile
from wizardtable.firmware.storage.worker import Worker

log = logging.getLogger(__name__)

_PATIENCE_AT_EXIT_SECONDS = 10


class Store:
    """Raises UserError if another daemon has the folder. No other fault of the disk stops play."""

    def __init__(self, folder: Path) -> None:
        # lgpio changes the working directory when it is imported.
        self.folder = folder.absolute()
        self._lock = _lock(self.folder)
        self.syncer = Worker("syncer")
        self.settings = SettingsFile(self.folder / "settings.json", self.syncer)
        self._highest: int | None = None
        # The last is the game in play; any before it still wait for room on the disk.
        self._journals: list[Journal] = []

    def latest(self) -> tuple[Stored | None, list[gamefile.Unreadable]]:
        stored, problems = gamefile.read_latest(self.folder)
        for problem in [*problems, *([stored.damage] if stored and stored.damage else [])]:
            log.warning("%s. The file is kept as it is.", problem)
        return stored, problems

    def carry_on(self, stored: Stored) -> None:
        """Goes on with a game from `latest`."""
        if stored.clean:
            self._switch(Journal(gamefile.game_path(self.folder, stored.number), self.syncer, is_new=False))
        else:
            self.begin(stored.match, stored.notes, stored.game_id)

    def begin(self, match: Match, notes: Mapping[str, object], game_id: int | None = None) -> int:
        """Starts the next file, with a new game or a copy of the one with that id. Returns the id."""
        self._highest = (self._highest or self._highest_on_disk()) + 1
        if game_id is not None:
            notes = {**notes, gamefile.GAME_ID: game_id, gamefile.COPIED: len(match.entries)}
        self._switch(Journal(gamefile.game_path(self.folder, self._highest), self.syncer, is_new=True))
        self.append(gamefile.write_game(match, notes))
        return self._highest if game_id is None else game_id

    def append(self, text: str) -> None:
        self._journals[-1].append(text)

    @property
    def error(self) -> OSError | None:
        """Why something is not saved, if anything is not."""
        return next((journal.error for journal in self._journals if journal.error), self.settings.error)

    def retry(self) -> None:
        for journal in self._journals:
            if journal.error:
                journal.retry()
        self._journals[:-1] = _close_written(self._journals[:-1])
        self.settings.retry()

    def close(self) -> None:
        self.retry()
        for journal in self._journals:
            journal.close()
        self.syncer.close(_PATIENCE_AT_EXIT_SECONDS)
        if self._lock is not None:
            os.close(self._lock)

    def _highest_on_disk(self) -> int:
        try:
            return next(gamefile.numbers_newest_first(self.folder), 0)
        except OSError:
            return 0

    def _switch(self, journal: Journal) -> None:
        self._journals = [*_close_written(self._journals), journal]


def _close_written(journals: list[Journal]) -> list[Journal]:
    """Returns those that are left."""
    for journal in journals:
        if journal.is_written:
            journal.close()
    return [journal for journal in journals if not journal.is_written]


def _lock(folder: Path) -> int | None:
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise UserError(f"{folder} is a file; give --state a folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The folder itself is locked: that works on a read-only disk, and ends with the process.
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        log.warning("Cannot open %s: %s. Games will not be saved.", folder, error.strerror)
        return None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise UserError(
            f"Another wizard-table is already running on {folder}; stop it, or give this one another --state"
        ) from None
    except OSError as error:
        log.warning("Cannot lock %s: %s. Run only one wizard-table on it.", folder, error.strerror)
    return descriptor
