"""The state folder, as the daemon that owns it uses it."""

import contextlib
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from wizardtable.engine import Match
from wizardtable.firmware.storage import gamefile
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.storage.journal import Journal
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.notes import (
    GAME_ID,
    MAX_STORED_NUMBER,
    SERIES,
    UID,
    new_uid,
    read_note,
    read_word,
    write_note,
)
from wizardtable.firmware.storage.settingsfile import SETTINGS, SettingsFile
from wizardtable.firmware.storage.worker import Worker

log = logging.getLogger(__name__)

_EXIT_TIMEOUT_SECONDS = 10


class Saved(NamedTuple):
    games: bool
    settings: bool


class _OpenGame(NamedTuple):
    """A game with all that is needed to write it out again."""

    number: int
    match: Match
    notes: dict[str, Any]
    journal: Journal
    format: int

    @property
    def game_id(self) -> int:
        return read_note(self.notes, GAME_ID, self.number)


class Store:
    """Raises UserError if another daemon has the folder. No other fault of the disk stops play.

    A file that somebody else has changed is left as it is, and the game goes on whole in a new one.
    """

    def __init__(self, folder: Path) -> None:
        # lgpio changes the working directory when it is imported.
        self.folder = folder.absolute()
        self._lock = lock_folder(self.folder, "stop it, or give this one another --state")
        self.syncer = Worker("syncer")
        self.settings = SettingsFile(self.folder / SETTINGS, self.syncer)
        self._highest = 0
        # The last is the game in play; any before it still wait for room on the disk.
        self._games: list[_OpenGame] = []

    def latest(self) -> tuple[StoredGame | None, list[gamefile.Unreadable]]:
        stored, problems = gamefile.read_latest(self.folder)
        for problem in [*problems, *([stored.damage] if stored and stored.damage else [])]:
            log.warning("%s. The file is kept as it is.", problem)
        return stored, problems

    def resume(self, stored: StoredGame) -> None:
        """Makes a game from `latest` the one that moves are appended to."""
        self._highest = stored.number
        if stored.data is None:
            self.begin(stored.match, stored.notes, stored.game_id)
        else:
            journal = Journal(gamefile.game_path(self.folder, stored.number), self.syncer, stored.data)
            version = gamefile.format_needed(stored.match)
            self._games.append(_OpenGame(stored.number, stored.match, dict(stored.notes), journal, version))

    def begin(self, match: Match, notes: Mapping[str, object], game_id: int | None = None) -> int:
        """Starts the next file, with a new game or a copy of the one with that id. Returns the id."""
        self.maintain(read_back=True)
        notes = (
            {**notes, UID: new_uid()} if game_id is None else gamefile.notes_of_copy(match, notes, game_id)
        )
        self._games = [*self._games, self._write(match, notes)]
        self._close_written()
        return self._games[-1].game_id

    def rename(self, match: Match) -> None:
        """A file is only ever added to, so the game goes on in a copy that has the new names."""
        self.begin(match, self._games[-1].notes, self._games[-1].game_id)

    def note(self, key: str, value: object) -> None:
        self._games[-1].notes[key] = value
        self.append(write_note(key, value))

    def series(self) -> str:
        """The `series` note for a game that follows the one in play."""
        notes = self._games[-1].notes
        if not read_word(notes, UID):
            self.note(UID, new_uid())
        return read_word(notes, SERIES) or str(notes[UID])

    def append(self, text: str) -> None:
        """Stores lines that the match in play has just taken."""
        game = self._games[-1]
        # A file's first line cannot change, so a move that needs a later format needs a new file.
        if game.format == gamefile.format_needed(game.match) and game.journal.is_ours():
            game.journal.append(text)
            # A failed write may have found the name taken, or the file read-only. Then a new file is needed.
            if not game.journal.error or game.journal.is_ours():
                return
        self._games[-1] = self._continue_in_new_file(game)

    @property
    def error(self) -> OSError | None:
        """Why something is not saved, if anything is not."""
        return next((game.journal.error for game in self._games if game.journal.error), self.settings.error)

    def saved(self) -> Saved:
        """Reads the files back to be sure."""
        self.maintain(read_back=True)
        return Saved(not any(game.journal.error for game in self._games), self.settings.is_saved)

    def maintain(self, read_back: bool = False) -> None:
        """Tries again what the disk refused, and saves afresh a game whose file was changed."""
        games, highest = [], self._highest
        for place, game in enumerate(self._games):
            later = self._games[place + 1 :]
            if game.journal.error and game.journal.is_ours():
                game.journal.flush()
            # The game in play must keep the highest number.
            if game.journal.is_ours(read_back) and (later or self._highest == highest):
                games.append(game)
            elif any(game.notes.get(UID, "") == copy.notes.get(UID) for copy in later):
                game.journal.close()
            else:
                games.append(self._continue_in_new_file(game))
        self._games = games
        self._close_written()
        self.settings.retry()

    def files_in_use(self) -> list[int]:
        """The last holds the game in play. Safe from any thread, as are `unsaved` and `read`."""
        return [game.number for game in self._games]

    def unsaved(self) -> list[StoredGame]:
        """The games that are not yet fully written, as their files will be once they are."""
        return [
            gamefile.parse_game("", game.number, gamefile.write_game(game.match, dict(game.notes)).encode())
            for game in self._games
            if not game.journal.is_written
        ]

    def read(self, number: int) -> StoredGame:
        """A game to reopen, with every move that was shown. Raises Unreadable."""
        unsaved = (stored for stored in self.unsaved() if stored.number == number)
        return next(unsaved, None) or gamefile.read_game(self.folder, number)

    def close(self) -> None:
        self.maintain(read_back=True)
        games, self._games = self._games, []
        for game in games:
            game.journal.close()
        self.syncer.close(_EXIT_TIMEOUT_SECONDS)
        self._lock.close()

    def _continue_in_new_file(self, game: _OpenGame) -> _OpenGame:
        game.journal.close()
        if not game.journal.exists and GAME_ID not in game.notes:
            return self._write(game.match, game.notes)
        moved = self._write(game.match, gamefile.notes_of_copy(game.match, game.notes, game.game_id))
        if moved.format == game.format:
            log.warning("The game cannot go on in file %06d, and is now in %06d.", game.number, moved.number)
        return moved

    def _write(self, match: Match, notes: Mapping[str, object]) -> _OpenGame:
        # Looked up every time, since files may have been copied in.
        with contextlib.suppress(gamefile.Unreadable):
            self._highest = max(self._highest, next(gamefile.numbers_newest_first(self.folder), 0))
        # A file above the largest number would never be found again. At the limit, the name is taken, so
        # the write fails and the screen shows that the game is not saved.
        self._highest = min(self._highest + 1, MAX_STORED_NUMBER)
        journal = Journal(gamefile.game_path(self.folder, self._highest), self.syncer, existing=None)
        journal.append(gamefile.write_game(match, notes))
        return _OpenGame(self._highest, match, dict(notes), journal, gamefile.format_needed(match))

    def _close_written(self) -> None:
        for game in self._games[:-1]:
            if game.journal.is_written:
                game.journal.close()
        self._games = [game for game in self._games[:-1] if not game.journal.is_written] + self._games[-1:]
