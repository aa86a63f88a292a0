"""Makes every change to the game in play, and stores it before it can be drawn."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from wizardtable.engine import Match
from wizardtable.engine.match import Bookmark
from wizardtable.engine.names import check_distinct, clean_name, name_key
from wizardtable.engine.notation import Notation
from wizardtable.engine.rules import UNDO, Move
from wizardtable.firmware.play.current_game import CurrentGame, who_has_left
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.gamefile import NewerFormat, StoredGame
from wizardtable.firmware.storage.notes import NAMES, RENAMES, SERIES, WINS, write_notes
from wizardtable.firmware.storage.store import Store

log = logging.getLogger(__name__)


class GameCheckpoint(NamedTuple):
    revision: int
    bookmark: Bookmark
    changed_at: int
    follows_undo: bool


class GameRecorder:
    """Keeps the game in play and its file in step."""

    def __init__(self, store: Store, ui_clock: UiClock) -> None:
        self._store = store
        self._ui_clock = ui_clock
        self.current_game: CurrentGame | None = None
        # A file's moves keep the names that its game began with.
        self._file_notation: Notation | None = None

    def resume(self) -> str:
        """Opens the game that was in play. Returns a notice if a file was damaged or too new, or else ""."""
        latest, problems = self._store.at_start.latest()
        for problem in problems:
            log.warning("%s. The file is kept as it is.", problem)
        notice = self.reopen(*latest) if latest else ""
        if problems or notice:
            return problems[-1].notice if problems else notice
        if self._store.settings.newer:
            return NewerFormat.notice
        return "Settings were damaged" if self._store.settings.damaged else ""

    def start(self, match: Match, notes: Mapping[str, Any], in_series: bool) -> None:
        if in_series and (last := self.current_game):
            notes = {**notes, SERIES: last.series, WINS: last.wins_by_name}
        file = self._store.begin(match, notes)
        self.current_game = CurrentGame(match, notes, file, self._ui_clock.now, resumed=False)
        self._file_notation = match.notation

    def reopen(self, stored: StoredGame, match: Match) -> str:
        """Returns a notice if something of the game was lost, or else ""."""
        self.current_game = CurrentGame(match, stored.notes, stored.file, self._ui_clock.now, resumed=True)
        self._file_notation = Notation(match.rules, stored.setup.names)
        return self._store.open(stored)

    def play(self, moves: Sequence[Move]) -> None:
        """Raises IllegalMove at the first illegal move. Those before it stay played, and are stored."""
        assert self.current_game and self._file_notation
        game, lines = self.current_game, []
        try:
            for move in moves:
                # The line is made first, so that a move which cannot be written down is never played.
                line = self._file_notation.write(move)
                playing = game.match.state.playing
                game.match.enter(move)
                lines.append(f"{line}\n")
                if game.match.state.playing != playing:
                    game.has_left = who_has_left(game.match.state, game.match.last)
        finally:
            if lines:
                self._store.append("".join(lines))
                game.revision += 1
                game.changed_at = self._ui_clock.now
                game.follows_undo = game.match.entries[-1] == UNDO

    def checkpoint(self) -> GameCheckpoint | None:
        if (game := self.current_game) is None:
            return None
        return GameCheckpoint(game.revision, game.match.bookmark(), game.changed_at, game.follows_undo)

    def roll_back(self, checkpoint: GameCheckpoint) -> None:
        """Takes back the moves made since. The file only grows, so this appends undos."""
        assert self.current_game
        game = self.current_game
        if game.revision != checkpoint.revision:
            self.play(game.match.way_back(checkpoint.bookmark))
            # To the players, no move was made and none was undone.
            if checkpoint.bookmark.undone is None:
                game.match.forget_redo()
            game.changed_at, game.follows_undo = checkpoint.changed_at, checkpoint.follows_undo

    def save_note(self, key: str, value: object) -> None:
        assert self.current_game
        if self.current_game.notes.get(key) != value:
            self.current_game.notes[key] = value
            self._store.append(write_notes({key: value}))

    def rename(self, seat: int, typed: str) -> str:
        """Returns the name as it is stored. Raises IllegalMove."""
        assert self.current_game
        game = self.current_game
        names = list(game.people.names)
        old_name, new_name = names[seat], clean_name(typed)
        names[seat] = new_name
        check_distinct(names)
        if new_name != old_name:
            self._move_wins(name_key(old_name), name_key(new_name))
            game.match = game.match.renamed(names)
            game.people = People.of(game.match.setup)
            self.save_note(NAMES, names)
            self.save_note(RENAMES, game.number_note(RENAMES) + 1)
        return new_name

    def _move_wins(self, old_key: str, new_key: str) -> None:
        assert self.current_game
        wins = self.current_game.earlier_wins
        if old_key in wins:
            self.save_note(WINS, {(new_key if key == old_key else key): count for key, count in wins.items()})
