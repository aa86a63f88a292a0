"""Makes every change to the game in play, and stores it before it can be drawn."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wizardtable.engine import Match
from wizardtable.engine.rules import AMEND, REDO, UNDO, Move
from wizardtable.firmware.play.current_game import CurrentGame, who_has_left
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.steps import OPEN_END, STEPS, read_steps, start_of_step, with_step
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.gamefile import NewerFormat, StoredGame, Unreadable, people_note
from wizardtable.firmware.storage.history import Entry, read_history
from wizardtable.firmware.storage.notes import DAY, OLD, OPENING, PEOPLE, SERIES, write_notes
from wizardtable.firmware.storage.roster import Person
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.translation import _
from wizardtable.firmware.worker import RunInBackground

log = logging.getLogger(__name__)

_NOT_NEW = (UNDO.word, REDO.word, AMEND)


class GameRecorder:
    """Keeps the game in play and its file in step. `today` gives the date, or None if it is not known."""

    def __init__(
        self, store: Store, ui_clock: UiClock, run_in_background: RunInBackground, today: Callable[[], object]
    ) -> None:
        self.store, self._ui_clock, self._today = store, ui_clock, today
        self._run_in_background = run_in_background
        self.current_game: CurrentGame | None = None

    def resume(self) -> str:
        """Opens the game that was in play. Returns a notice if a file was damaged or too new, or else ""."""
        latest, problems = self.store.at_start.latest()
        for problem in problems:
            log.warning("%s. The file is kept as it is.", problem)
        notice = self.open(*latest) if latest else ""
        if problems or notice:
            return _(problems[-1].notice) if problems else notice
        if self.store.settings.newer:
            return _(NewerFormat.notice)
        return _("Settings were damaged") if self.store.settings.damaged else ""

    def start(self, match: Match, notes: Mapping[str, Any], series: str = "") -> None:
        """Puts a new game in play. Its players are the people who have those names.

        With no `series`, it begins one.
        """
        last, names = self.current_game, match.setup.names
        notes = {**notes, **people_note([self.store.roster.find_or_add(name).id for name in names], names)}
        if series:
            notes[SERIES] = series
        if last and series == last.stored.series and (opening := last.stored.old.get(OPENING)):
            notes[OLD] = {OPENING: opening}
        self.open(self.store.new_game(match, notes), match, resumed=False)
        self._note_day()

    def open(self, stored: StoredGame, match: Match, resumed: bool = True) -> str:
        """Puts a game in play. Returns a notice if something of it was lost, or else ""."""
        last, roster = self.current_game, self.store.roster
        notice = self.store.open(stored)
        roster.add_missing([(stored.people, stored.names)])
        self.current_game = CurrentGame(stored, match, roster, self._ui_clock.now, resumed)
        self.update_names()
        if last and last.others is not None:
            self.current_game.others = [entry for entry in last.all_games() if entry.file != stored.file]
        else:
            self.read_other_games()
        return _(notice)

    def read_other_games(self) -> None:
        """Reads the history on another thread, for the score and for everybody's totals."""

        def read() -> list[Entry]:
            try:
                return read_history(self.store.games())[0]
            except Unreadable:
                return []

        def finish(entries: list[Entry]) -> None:
            # If another game is in play by now, a later reading is on its way.
            if game and game is self.current_game:
                game.others = [entry for entry in entries if entry.file != game.stored.file]
                self.store.roster.add_missing([(one.people, one.players) for one in game.all_games()])
                self.update_names()

        if game := self.current_game:
            game.others = None
            self._run_in_background(read, finish)

    def play(self, moves: Sequence[Move], as_step: bool = False, joins_last: bool = False) -> None:
        """Plays and stores the moves. Raises IllegalMove at the first illegal one, and keeps those before.

        The other arguments are those of `PlayMoves`.
        """
        assert self.current_game
        game, lines, numbers = self.current_game, [], []
        try:
            for move in moves:
                # The line is made first, so that a move which cannot be written down is never played.
                line = game.file_notation.write(move)
                playing = game.match.state.playing
                game.match.enter(move)
                lines.append(f"{line}\n")
                if move.word not in _NOT_NEW and game.match.last:
                    numbers.append(game.match.last.number)
                if game.match.state.playing != playing:
                    game.has_left = who_has_left(game.match.state, game.match.last)
        finally:
            if lines:
                self.store.append("".join(lines))
                game.revision += 1
                if game.changed_at < self._ui_clock.burst_began_at:
                    game.burst.clear()
                game.burst.append(len(game.match.entries) - len(lines))
                game.changed_at = self._ui_clock.now
                game.follows_undo = game.match.entries[-1] == UNDO
        if numbers and (game.steps or as_step or joins_last):
            first = start_of_step(numbers[0] - 1, game.steps) if joins_last else numbers[0]
            last = OPEN_END if joins_last else numbers[-1] if as_step else first
            self.save_note(STEPS, with_step(game.steps, first, last))
            game.steps = read_steps(game.notes)
        # A Pi may have found the network since the game began.
        if game.match.state.phase == "over":
            self._note_day()

    def _note_day(self) -> None:
        game = self.current_game
        if game and not game.resumed and DAY not in game.notes and (today := self._today()):
            self.save_note(DAY, str(today))

    def save_note(self, key: str, value: object) -> None:
        assert self.current_game
        if self.current_game.notes.get(key) != value:
            self.current_game.notes[key] = value
            self.store.append(write_notes({key: value}))

    def reseat(self, people: Sequence[Person]) -> None:
        """Corrects who is playing the game in play."""
        assert self.current_game
        ids, names = [one.id for one in people], [one.name for one in people]
        self.save_note(PEOPLE, people_note(ids, names, self.current_game.stored.corrections + 1)[PEOPLE])
        self.update_names()

    def update_names(self) -> None:
        """Gives the game in play the names that its people have now."""
        if game := self.current_game:
            game.match = self.store.roster.with_names(game.stored, game.match)
            game.people = People.of(game.match.setup)
