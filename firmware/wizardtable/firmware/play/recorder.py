"""Every change to the game in play, stored before it can be drawn."""

from collections.abc import Mapping, Sequence
from typing import Any

from wizardtable.engine import Match
from wizardtable.engine.names import check_distinct, clean_name, name_key
from wizardtable.engine.rules import Move
from wizardtable.firmware.play.current_game import WINS, CurrentGame
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage import gamefile
from wizardtable.firmware.storage.notes import SERIES
from wizardtable.firmware.storage.store import Store


class GameRecorder:
    """Keeps the game in play and its file in step."""

    def __init__(self, store: Store, ui_clock: UiClock) -> None:
        self._store = store
        self._ui_clock = ui_clock
        self.current_game: CurrentGame | None = None
        # Counts every change to the match, and every change of match.
        self.revision = 0

    def resume(self) -> str:
        """Returns a notice, if something that was stored cannot be had."""
        stored, problems = self._store.latest()
        if stored:
            self._store.resume(stored)
            self._seat(stored.match, stored.notes, stored.game_id, resumed=True)
        if problems:
            return problems[-1].notice
        if stored and stored.notice:
            return stored.notice
        if self._store.settings.newer:
            return gamefile.NewerFormat.notice
        return "Settings were damaged" if self._store.settings.damaged else ""

    def start(self, match: Match, notes: Mapping[str, Any], in_series: bool = False) -> None:
        if in_series and self.current_game:
            notes = {**notes, SERIES: self._store.series(), WINS: self.current_game.tally}
        self._seat(match, notes, self._store.begin(match, notes), resumed=False)

    def reopen(self, stored: gamefile.StoredGame) -> None:
        """Copies an earlier game to the end of the sequence, where the next power-on will find it."""
        game_id = self._store.begin(stored.match, stored.notes, stored.game_id)
        self._seat(stored.match, stored.notes, game_id, resumed=True)

    def _seat(self, match: Match, notes: Mapping[str, Any], game_id: int, resumed: bool) -> None:
        self.current_game = CurrentGame(match, notes, game_id, self._ui_clock.now, resumed)
        self.revision += 1

    def play(self, moves: Sequence[Move]) -> None:
        """Raises IllegalMove, keeping the moves before that one."""
        assert self.current_game
        match, lines = self.current_game.match, []
        try:
            for move in moves:
                # Written first, so that a move which the record has no word for is never made.
                line = match.notation.write(move)
                match.enter(move)
                lines.append(f"{line}\n")
        finally:
            if lines:
                self._store.append("".join(lines))
                self.current_game.changed_at = self._ui_clock.now
                self.revision += 1

    def note(self, key: str, value: object) -> None:
        """Stores something about the game that is not a move."""
        assert self.current_game
        if self.current_game.notes.get(key) != value:
            self.current_game.notes[key] = value
            self._store.note(key, value)

    def rename(self, seat: int, typed: str) -> str:
        """Returns the name as it is kept. Raises IllegalMove."""
        assert self.current_game
        current_game, names = self.current_game, list(self.current_game.people.names)
        names[seat] = clean_name(typed)
        check_distinct(names)
        if tuple(names) != current_game.people.names:
            old, wins = name_key(current_game.people.names[seat]), current_game.earlier_wins
            if old in wins:
                self.note(WINS, {name_key(names[seat]) if name == old else name: wins[name] for name in wins})
            current_game.match = current_game.match.renamed(names)
            self._store.rename(current_game.match)
        return names[seat]
