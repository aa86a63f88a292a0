"""Rewind: the way back to any position that the game has stood in between rounds."""

from wizardtable.engine.amend import MAX_AMENDMENTS
from wizardtable.engine.played import Played
from wizardtable.engine.rules import AMEND, State
from wizardtable.firmware.play.current_game import CurrentGame, who_has_left
from wizardtable.firmware.screens.play import GameScreen, step_words
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import NO_FANFARE, PlayMoves, ShowNotice
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import HOME, Refusal, Reply, back
from wizardtable.firmware.ui.views import Prompt, View


def _before_the_burst(game: CurrentGame) -> Played | None:
    """The position before the latest burst of moves, or else the last one before the present."""
    match = game.match
    if game.burst:
        return next(filter(match.is_at_rest, match.trail[game.burst[0] :: -1]))
    earlier = (position for position in reversed(match.trail) if position is not match.last)
    return next(filter(match.is_at_rest, earlier), None)


class Rewind(GameScreen):
    """Steps through the positions. Nothing is recorded before OK."""

    guards_ok = "after ok"

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self._match = self.current_game.match
        self._positions = self._match.positions()
        self._index = self._positions.index(_before_the_burst(self.current_game))

    @property
    def _position(self) -> Played | None:
        return self._positions[self._index]

    @property
    def shown(self) -> State:
        return self._match.state_after(self._position)

    @property
    def has_left(self) -> frozenset[int]:
        return who_has_left(self.shown, self._position)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self._index + step < len(self._positions):
            return Refusal(_("That is all"))
        self._index += step
        return None

    def on_left_right(self, step: int) -> Reply:
        return self.on_up_down(step, is_repeat=False)

    def _rewind(self) -> Reply:
        moves = self._match.way_to(self._position)
        if self._match.amendments + sum(move.word == AMEND for move in moves) > MAX_AMENDMENTS:
            return Refusal(_("Too many mends in this game"))
        notice = ShowNotice(_("Back at:\n{step}", step=self._step))
        return [PlayMoves(tuple(moves)), *NO_FANFARE, notice, HOME] if moves else HOME

    @property
    def _step(self) -> str:
        position = self._position
        return step_words(self.controller, position) if position else _("the start")

    def choices(self) -> list[Choice]:
        rewind = Choice(_("Go on from here"), "ok", self._rewind, "rewind", _("rewind"))
        return [rewind, hint("up/down", f"{self._index + 1}/{len(self._positions)}"), back()]

    def shortcuts(self) -> list[Choice]:
        return [Choice(_("Earlier"), "down", place="step"), Choice(_("Later"), "up", place="step")]

    def prompt(self) -> str:
        if self._position is None:
            return _("Rewind to the start")
        return _("Rewind to just after: {step}", step=self._step)

    def view(self) -> View:
        return self.table(Prompt(self._step))
