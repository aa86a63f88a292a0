"""The menu, and the small screens that only it leads to."""

from collections.abc import Callable, Sequence

from wizardtable.engine.rules import REDO, Move
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.screens.dialogs import ListScreen, Pages, Row
from wizardtable.firmware.screens.play import GameScreen, name_steps
from wizardtable.firmware.timing import LONG_NOTICE
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, ShowNotice
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.game import Game, GameController
from wizardtable.firmware.ui.screen import (
    CLOSE,
    HOME,
    Destination,
    Refusal,
    Reply,
    back,
    close_then,
    next_seat,
)
from wizardtable.firmware.ui.views import Prompt, View


class Menu(ListScreen):
    """The menu. Its rows keep their places, so that players learn them. In set-up, `controller` is None."""

    title = N_("Menu")

    def __init__(self, game: Game, controller: GameController | None, next_game: NextGame) -> None:
        self._game, self._controller, self._next_game = game, controller, next_game

    def rows(self) -> Sequence[Row]:
        game, controller = self._game, self._controller

        def in_game(act: Callable[[GameController], Reply]) -> Callable[[], Reply]:
            return lambda: act(controller) if controller else Refusal(_("Start a game first"))

        end_early = [Row(_("End this game"), in_game(game.end_early), "finish")] if game.end_early else []
        return [
            Row(_("Redo"), in_game(_redo), "redo"),
            Row(_("Log of rounds"), in_game(lambda controller: Destination.LOG), "log"),
            Row(_(game.correction_title), in_game(_correct), "lives"),
            Row(_("A player leaves"), in_game(_leave), "leave"),
            Row(_("Rules help"), lambda: rules_help(game), "help"),
            Row(_("New game") if controller else _("Wins from 0"), self._start_again, "new"),
            Row(_("Settings"), lambda: Destination.SETTINGS, "settings"),
            Row(_("History"), lambda: Destination.HISTORY, "history"),
            Row(_("Share"), lambda: Destination.SHARE, "share"),
            Row(_("Names"), lambda: [CLOSE, Destination.NAMES], "pencil"),
            Row(_("People"), lambda: Destination.PEOPLE, "people"),
            *end_early,
            Row(_("Power off"), lambda: Destination.POWER_OFF, "power"),
        ]

    def _start_again(self) -> Reply:
        if self._controller:
            return [CLOSE, Destination.NEW_GAME]
        self._next_game.in_series = False
        return [CLOSE, ShowNotice(_("Wins start from 0"))]


def rules_help(game: Game) -> Pages:
    return Pages(_("Rules help"), [(_(heading), _(text)) for heading, text in game.help_pages])


def _correct(controller: GameController) -> Reply:
    return close_then(controller.correct())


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


class WhoLeaves(GameScreen):
    guards_ok = "after ok"

    def __init__(self, controller: GameController, leave: Callable[[int], Move]) -> None:
        super().__init__(controller)
        self._leave, self._playing = leave, self.current_game.match.state.playing
        self.selected = self._playing[0]

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick(next_seat(self._playing, self.selected, step))

    def on_pick(self, seat: int) -> Reply:
        if seat not in self._playing:
            return Refusal()
        self.selected = seat
        return None

    def _leaves(self) -> Reply:
        game_goes_on = len(self._playing) > 2
        notice = _(self.controller.game.after_leaving) if game_goes_on else ""
        return [self._leave(self.selected), ShowNotice(notice, LONG_NOTICE), HOME]

    def choices(self) -> list[Choice]:
        label = _("{name} leaves", name=self.names[self.selected])
        return [Choice(label, "ok", self._leaves, "leave", _("leave")), hint("left/right"), back()]

    def view(self) -> View:
        prompt = Prompt(_("Who leaves?"), self.names[self.selected])
        return self.table(prompt, self.selected)
