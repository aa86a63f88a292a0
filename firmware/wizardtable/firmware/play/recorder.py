"""Makes every change to the game in play, and stores it before it can be drawn."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from wizardtable.engine import Match
from wizardtable.engine.notation import Notation
from wizardtable.engine.rules import UNDO, Move
from wizardtable.firmware.play.current_game import CurrentGame, who_has_left
from wizardtable.firmware.play.people import People, is_clean_name
from wizardtable.firmware.play.series import Series, renaming_notes
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.gamefile import NewerFormat, StoredGame
from wizardtable.firmware.storage.notes import LATE, NAMES, OPENING, SERIES, write_notes
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.translation import _
from wizardtable.firmware.worker import RunInBackground

log = logging.getLogger(__name__)

# A note that stands while the other games of the series are renamed, so that a kill cannot split the wins.
RENAMING = "renaming"


class GameRecorder:
    """Keeps the game in play and its file in step."""

    def __init__(self, store: Store, ui_clock: UiClock, run_in_background: RunInBackground) -> None:
        self._store = store
        self._ui_clock = ui_clock
        self.current_game: CurrentGame | None = None
        self.series = Series(store, run_in_background)
        # A file's moves keep the names that its game began with.
        self._file_notation: Notation | None = None

    def resume(self) -> str:
        """Opens the game that was in play. Returns a notice if a file was damaged or too new, or else ""."""
        latest, problems = self._store.at_start.latest()
        for problem in problems:
            log.warning("%s. The file is kept as it is.", problem)
        notice = self.reopen(*latest) if latest else ""
        if problems or notice:
            return _(problems[-1].notice) if problems else notice
        if self._store.settings.newer:
            return _(NewerFormat.notice)
        return _("Settings were damaged") if self._store.settings.damaged else ""

    def start(self, match: Match, notes: Mapping[str, Any], in_series: bool) -> None:
        self._forget_renaming()
        last = self.current_game if in_series else None
        if last:
            notes = {**notes, SERIES: last.series} | ({OPENING: last.opening} if last.opening else {})
        file = self._store.begin(match, notes)
        self.current_game = CurrentGame(match, notes, file, self._ui_clock.now, resumed=False)
        if last:
            self.current_game.other_games = None if last.other_games is None else last.all_games
        self.series.follow(self.current_game)
        self._file_notation = match.notation

    def reopen(self, stored: StoredGame, match: Match) -> str:
        """Returns a notice if something of the game was lost, or else ""."""
        self._forget_renaming()
        game = CurrentGame(match, stored.notes, stored.file, self._ui_clock.now, resumed=True)
        self.current_game = game
        self._file_notation = Notation(match.rules, stored.setup.names)
        notice = _(self._store.open(stored))
        # The newest game is alone in its series, unless it says otherwise.
        is_in_series = SERIES in game.notes or game.notes.get(LATE) or game.opening
        if is_in_series or game.game_id < self._store.highest_id:
            game.other_games = None
        self.series.follow(game)
        match game.notes.get(RENAMING):
            case [str(old_name), str(new_name)] if is_clean_name(new_name):
                self.rename(old_name, new_name, in_series=True)
        return notice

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

    def save_note(self, key: str, value: object) -> None:
        assert self.current_game
        if self.current_game.notes.get(key) != value:
            self.current_game.notes[key] = value
            self._store.append(write_notes({key: value}))

    def rename(self, old_name: str, new_name: str, in_series: bool) -> None:
        """With `in_series`, the other games of the series take the new name too."""
        assert self.current_game
        game = self.current_game
        if in_series:
            self._rename_other_games(old_name, new_name)
        notes = renaming_notes(game.people.names, game.notes, old_name, new_name, with_wins=in_series)
        for key, value in notes.items():
            self.save_note(key, value)
        if NAMES in notes:
            game.match = game.match.renamed(game.notes[NAMES])
            game.people = People.of(game.match.setup)

    def _rename_other_games(self, old_name: str, new_name: str) -> None:
        def finish() -> None:
            if self.current_game and self.current_game.notes.get(RENAMING) == [old_name, new_name]:
                self._forget_renaming()

        self.save_note(RENAMING, [old_name, new_name])
        self.series.rename(old_name, new_name, finish)

    def _forget_renaming(self) -> None:
        if self.current_game:
            self.save_note(RENAMING, None)
