"""The menu."""

from collections.abc import Sequence
from functools import partial

from wizardtable.engine.played import Played
from wizardtable.engine.rules import REDO
from wizardtable.firmware.play.steps import step_ending_in
from wizardtable.firmware.screens.dialogs import ListScreen, Pages, Row
from wizardtable.firmware.screens.picking import ask_to_end, ask_who_leaves
from wizardtable.firmware.screens.play import step_words
from wizardtable.firmware.screens.rewind import Rewind
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, ShowNotice
from wizardtable.firmware.ui.game import Game, GameController
from wizardtable.firmware.ui.screen import CLOSE, HOME, Destination, Refusal, Reply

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
        own = {key: Row(one.label, one.act, one.picture) for key, one in controller.own_choices().items()}
        end = Row(_("End this game"), partial(ask_to_end, controller), "finish")
        leave = Row(_("A player leaves"), partial(ask_who_leaves, controller), "leave")
        rows = [
            Row(_("Redo"), partial(_redo, controller), "redo"),
            Row(_("Rewind"), partial(_rewind, controller), "rewind"),
            Row(_("Log of rounds"), lambda: Destination.LOG, "log"),
            own.get(Destination.CORRECT),
            leave if "leave" in game.rules.moves else None,
            how_to_play,
            Row(_("New game"), lambda: [CLOSE, Destination.NEW_GAME], "new"),
            *shared,
            own.get(Destination.END, end) if "winner" in game.rules.moves else None,
            power_off,
        ]
        return list(filter(None, rows))


def rules_help(game: Game) -> Pages:
    return Pages(_(HOW_TO_PLAY), [(_(heading), _(text)) for heading, text in game.help_pages])


def _rewind(controller: GameController) -> Reply:
    has_moves = controller.current_game.match.entries
    return [CLOSE, Rewind(controller)] if has_moves else Refusal(_("Nothing has happened yet"))


def _redo(controller: GameController) -> Reply:
    game, redone = controller.current_game, list[Played]()
    for played in game.match.redoable():
        if redone and len(step_ending_in(played, game.steps)) == 1:
            break
        redone.append(played)
    if not redone:
        return Refusal(_("Nothing to redo"))
    notice = ShowNotice(_("Redone:\n{step}", step=step_words(controller, redone[-1])))
    return [PlayMoves((REDO,) * len(redone)), notice, HOME]
