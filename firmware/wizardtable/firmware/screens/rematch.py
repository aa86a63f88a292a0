"""Takes back a rematch that was started by accident."""

import contextlib
from itertools import islice

from wizardtable.engine import Match
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.screens.play import NOTHING_TO_UNDO
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable
from wizardtable.firmware.storage.notes import CLOCK
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import ReopenGame, ShowNotice
from wizardtable.firmware.ui.screen import BackgroundJob, Reply

# A game whose clock has run for longer is being played, even though it needs no moves.
_MOST_SECONDS = 60


def drop_rematch(recorder: GameRecorder, next_game: NextGame) -> Reply:
    """Replies to B in a game with no move: deletes it and goes back, if it follows a finished game."""
    game, store, refusal = recorder.current_game, recorder.store, ShowNotice(_(NOTHING_TO_UNDO))
    if not game or game.stored.series == game.stored.uid:
        return refusal
    # A damaged game may have lost all its moves.
    if game.stored.is_damaged or game.number_note(CLOCK) > _MOST_SECONDS:
        return refusal

    def read_earlier() -> tuple[StoredGame, Match] | None:
        games = store.games()
        with contextlib.suppress(Unreadable):
            return next(map(games.read, islice(games.newest_first(), 1, 2)), None)
        return None

    def go_back(earlier: tuple[StoredGame, Match] | None) -> Reply:
        if not (earlier and earlier[0].is_over) or recorder.current_game is not game or game.match.entries:
            return refusal
        next_game.keep_after(earlier[0].uid)
        return [
            ReopenGame(*earlier),
            BackgroundJob(delete, lambda result: recorder.read_other_games(), is_urgent=True),
            ShowNotice(_("Rematch called off")),
        ]

    def delete() -> None:
        with contextlib.suppress(OSError):
            store.delete_games([game.stored.file])

    return BackgroundJob(read_earlier, go_back, is_urgent=True)
