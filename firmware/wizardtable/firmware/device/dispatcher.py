"""Does what screens wish for."""

from wizardtable.engine.rules import Move
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.settings import Lineup, Settings
from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.timing import NEVER
from wizardtable.firmware.ui.actions import (
    Action,
    NameChair,
    PlayMoves,
    PlayTune,
    SaveNote,
    ShowNotice,
    StartGame,
)
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.tunes import Tune
from wizardtable.hardware.boards import Board


class Dispatcher:
    """Grants wishes, and holds the notice and the tune that are waiting for the next frame."""

    def __init__(
        self, recorder: GameRecorder, settings_store: SettingsStore, ui_clock: UiClock, board: Board
    ) -> None:
        self.recorder = recorder
        self.settings_store = settings_store
        self.ui_clock = ui_clock
        self.board = board
        self._controller: GameController | None = None
        self.notice, self.notice_ends_at = "", NEVER
        self.tune: Tune | None = None

    @property
    def controller(self) -> GameController | None:
        current_game = self.recorder.current_game
        if current_game and (self._controller is None or self._controller.current_game is not current_game):
            game = GAMES[current_game.match.rules.name]
            self._controller = game.controller(game, current_game, self.ui_clock, self.board)
        return self._controller

    def dispatch(self, action: Action) -> Reply:
        """Returns what the game makes of a move. Raises IllegalMove."""
        match action:
            case Move() | PlayMoves():
                moves = action.moves if isinstance(action, PlayMoves) else (action,)
                self.recorder.play(moves)
                return self.controller.moved(moves[-1]) if self.controller else None
            case PlayTune(tune):
                self.tune = tune
            case ShowNotice(text, duration):
                self.notice, self.notice_ends_at = text, self.ui_clock.now + duration if text else NEVER
            case SaveNote(key, value):
                self.recorder.note(key, value)
            case StartGame(match, notes, in_series):
                self.recorder.start(match, notes, in_series)
            case StoredGame():
                self.recorder.reopen(action)
            case Settings():
                self.settings_store.keep(action)
            case Lineup():
                self.settings_store.lineup = action
            case NameChair(chair, typed):
                self.settings_store.name_chair(chair, typed)
        return None
