"""Makes the `GameController` for the game in play."""

from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.play.recorder import GameRecorder
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.ui.game import GameController
from wizardtable.hardware.boards import Board


class ControllerCache:
    def __init__(self, recorder: GameRecorder, ui_clock: UiClock, board: Board) -> None:
        self._recorder = recorder
        self._ui_clock = ui_clock
        self._board = board
        self._controller: GameController | None = None

    def get(self) -> GameController | None:
        """The same controller until another game is started or reopened. None before the first game."""
        current_game = self._recorder.current_game
        if current_game is None:
            return None
        if self._controller is None or self._controller.current_game is not current_game:
            game = GAMES[current_game.match.rules.name]
            self._controller = game.controller(game, current_game, self._ui_clock, self._board)
        return self._controller
