"""The menu."""

from collections.abc import Sequence
from functools import partial

from wizardtable.engine.rules import REDO
from wizardtable.firmware.screens.dialogs import ListScreen, Pages, Row
from wizardtable.firmware.screens.picking import WhoLeaves
from wizardtable.firmware.screens.play import name_steps
from wizardtable.firmware.screens.rewind import Rewind
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, ShowNotice
from wizardtable.firmware.ui.game import Game, GameController
from wizardtable.firmware.ui.screen import (
    CLOSE,
    HOME,
    Destination,
    Refusal,
    Reply,
    close_then,
)

HOW_TO_PLAY = N_("How to play")


class Menu(ListScreen):
    """The menu. In a game its rows keep their places. In set-up, `controller` is None."""

    title = N_("Menu")

    def __init__(self, game: Game, controller: GameController | None) -> None:
        self._game, self._controller = game, controller

    def rows(self) -> Sequence[Row]:
        game, controller = self._game, self._controller
        how_to_play = Row(_(HOW_TO_PLAY), lambda: rules_help(game), "help")
        shared = [
            Row(_("Settings"), lambda: Destination.SETTINGS, "settings"),
            Row(_("History"), lambda: Destination.HISTORY, "history"),
            Row(_("Share"), lambda: Destination.SHARE, "share"),
            Row(_("Names"), lambda: [CLOSE, Destination.NAMES], "pencil"),
            Row(_("People"), lambda: Destination.PEOPLE, "people"),
        ]
        power_off = Row(_("Power off"), lambda: Destination.POWER_OFF, "power")
        if controller is None:
            new_series = Row(_("Wins from 0"), lambda: [CLOSE, Destination.NEW_SERIES], "new")
            return [how_to_play, new_series, *shared, power_off]
        ending = (
            [Row(_("End this game"), partial(game.end_early, controller), "finish")] if game.end_early else []
        )
        return [
            Row(_("Redo"), partial(_redo, controller), "redo"),
            Row(_("Rewind"), partial(_rewind, controller), "rewind"),
            Row(_("Log of rounds"), lambda: Destination.LOG, "log"),
            Row(_(game.correction_title), lambda: close_then(controller.correct()), "lives"),
            Row(_("A player leaves"), partial(_leave, controller), "leave"),
            how_to_play,
            Row(_("New game"), lambda: [CLOSE, Destination.NEW_GAME], "new"),
            *shared,
            *ending,
            power_off,
        ]


def rules_help(game: Game) -> Pages:
    return Pages(_(HOW_TO_PLAY), [(_(heading), _(text)) for heading, text in game.help_pages])


def _rewind(controller: GameController) -> Reply:
    has_moves = controller.current_game.match.entries
    return [CLOSE, Rewind(controller)] if has_moves else Refusal(_("Nothing has happened yet"))


def _redo(controller: GameController) -> Reply:
    step = controller.current_game.match.redoable
    if step is None:
        return Refusal(_("Nothing to redo"))
    count = controller.entered_with(step).stop - step.number
    notice = ShowNotice(_("Redone:\n{step}", step=name_steps(controller, step, count)))
    return [PlayMoves((REDO,) * count), notice, HOME]


def _leave(controller: GameController) -> Reply:
    state, leave = controller.current_game.match.state, controller.game.leave
    if leave is None:
        return Refusal(_("Not in this game"))
    if state.phase == "over":
        return Refusal(_("The game is over"))
    if not controller.current_game.can_play(leave(state.playing[0])):
        return Refusal(_("Finish this round first"))
    return [CLOSE, WhoLeaves(controller, leave)]
