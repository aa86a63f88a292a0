"""The other games of the series in play. They are read and renamed on another thread, so no press waits."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from wizardtable.engine.names import name_key
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.score import Score, renamed_names, renamed_wins
from wizardtable.firmware.storage.folder import GameFolder
from wizardtable.firmware.storage.gamefile import Unreadable, id_of, is_game_file, uid_of
from wizardtable.firmware.storage.history import Entry, read_history
from wizardtable.firmware.storage.journal import Journal
from wizardtable.firmware.storage.notes import LATE, NAMES, RENAMES, SCORE, read_note, read_wins
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.worker import RunInBackground


class Series:
    """Keeps `other_games` of the game in play equal to what the stored games say."""

    def __init__(self, store: Store, run_in_background: RunInBackground) -> None:
        self._store = store
        self._run_in_background = run_in_background
        self._game: CurrentGame | None = None
        # The newest job that has not finished. What an older one found may be out of date.
        self._job: Callable[[], object] | None = None

    def follow(self, game: CurrentGame) -> None:
        self._game = game
        if game.other_games is None or self._job:
            self.count()

    def count(self) -> None:
        if (game := self._game) is None:
            return

        def work() -> Score:
            score = Score()
            for entry in _other_games(self._store.games(), game):
                score = score.with_game(entry.players, entry.scored)
            return score

        def finish(score: Score) -> None:
            if self._job is work:
                game.other_games, self._job = score, None

        self._job = work
        self._run_in_background(work, finish)

    def rename(self, old_name: str, new_name: str, then: Callable[[], None]) -> None:
        assert self._game
        game = self._game

        def finish(journals: Sequence[Journal]) -> None:
            for journal in journals:
                self._store.keep_trying(journal)
            then()
            self.count()

        if game.other_games:
            game.other_games = game.other_games.renamed(old_name, new_name)
        self._job = work = partial(self._rename_stored, game, old_name, new_name, bool(game.opening))
        self._run_in_background(work, finish)

    def _rename_stored(self, game: CurrentGame, old_name: str, new_name: str, in_all: bool) -> list[Journal]:
        games, journals = self._store.games(), []
        for entry in _other_games(games, game):
            # Only the main thread writes the game in play, which may be another by now.
            is_in_play = self._store.is_in_play(entry.file)
            if not is_in_play and (in_all or name_key(old_name) in map(name_key, entry.players)):
                with contextlib.suppress(Unreadable):
                    stored, _ = games.read(entry.file)
                    notes = renaming_notes(stored.names, stored.notes, old_name, new_name, with_wins=True)
                    journals.append(self._store.write(entry.file, stored.with_notes(notes).text))
        return journals


def _other_games(games: GameFolder, game: CurrentGame) -> list[Entry]:
    try:
        entries, _ = read_history(games, _lowest_id(games, game))
    except Unreadable:
        return []
    series = [entry.series for entry in entries if entry.id == game.game_id]
    return [entry for entry in entries if entry.series in series and entry.id != game.game_id]


def _lowest_id(games: GameFolder, game: CurrentGame) -> int:
    """Thousands of games may be older than the series, and need not be read. 0 where that is not sure."""
    files = (file for file in games.order.split() if uid_of(file) == game.series and is_game_file(file))
    try:
        first, _ = games.read(next(files))
    except (StopIteration, Unreadable):
        return 0
    return 0 if game.opening or first.notes.get(LATE) else id_of(first.file)


def renaming_notes(
    names: Sequence[str], notes: Mapping[str, Any], old_name: str, new_name: str, with_wins: bool
) -> dict[str, object]:
    """The notes that give one game the new name. `with_wins` moves the series' opening score too."""
    changes: dict[str, object] = {}
    new_names = renamed_names(names, old_name, new_name)
    if new_names != tuple(names) and len(set(map(name_key, new_names))) == len(names):
        changes[NAMES] = list(new_names)
    for key in SCORE if with_wins else ():
        if name_key(old_name) in (wins := read_wins(notes, key)):
            changes[key] = renamed_wins(wins, old_name, new_name)
    return changes | {RENAMES: read_note(notes, RENAMES, 0) + 1} if changes else {}
