"""Base classes for every game's screens, with the table of scores and B as undo, and the final screen."""

from collections.abc import Sequence
from functools import cached_property

from wizardtable.engine.played import Played
from wizardtable.engine.rules import UNDO, State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.steps import step_ending_in
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.screens.telling import name_step
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayMoves, ShowNotice
from wizardtable.firmware.ui.announcements import result
from wizardtable.firmware.ui.choices import UNDO_SIGN, Choice, cards
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import Destination, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import (
    EndingView,
    Middle,
    PageView,
    SignView,
    Standing,
    TableView,
    View,
    Words,
)
from wizardtable.firmware.ui.words import (
    CUP,
    DOOR,
    NOBODY_PLAYED,
    SKULL,
    display_names,
    ordinal,
    wins_in_words,
)

UNDOS_BEFORE_ASKING = 3
NOTHING_TO_UNDO = N_("Nothing to undo")


def log_choice() -> Choice:
    return Choice(_("Log"), "a right", lambda: Destination.LOG, "scroll", place="cross")


def step_words(controller: GameController, last: Played) -> str:
    game = controller.current_game
    return name_step(controller.game, last, game.steps, display_names(game.people))


class GameScreen(Screen):
    """Base class for any screen about the game in play."""

    def __init__(self, controller: GameController) -> None:
        self.controller = controller
        self.current_game = controller.current_game
        self.ui_clock = controller.ui_clock

    @property
    def people(self) -> People:
        return self.current_game.people

    @property
    def names(self) -> tuple[str, ...]:
        return display_names(self.people)

    def shortcuts(self) -> list[Choice]:
        return cards(self.people)

    @property
    def shown(self) -> State:
        """The state whose scores the table shows."""
        return self.current_game.match.state

    @property
    def has_left(self) -> frozenset[int]:
        return self.current_game.has_left

    def table(self, middle: Middle, pointer: int | None = None) -> TableView:
        """The usual view of a game: everybody's score, or a sign for those who are out."""
        state, playing = self.shown, self.shown.playing
        has_scores = self.controller.game.has_scores(self.current_game.match.setup)
        scores = state.scores if has_scores else [""] * len(state.names)
        values = [score if seat in playing else self.out_sign(seat) for seat, score in enumerate(scores)]
        return TableView(self.people, values, middle, pointer, turn=self.ui_clock.turn())

    def out_sign(self, seat: int) -> str:
        return DOOR if seat in self.has_left else SKULL


class PlayScreen(GameScreen):
    """Base class for the screen at the bottom of the stack, where B is undo. Each move makes a new one."""

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        reply = super().press(button, is_repeat)
        if button != "b" and not isinstance(reply, Refusal):
            self.controller.undos_in_a_row = 0
        return reply

    def choices(self) -> list[Choice]:
        return [*cross(log_choice()), self.undo_choice()]

    def undo_choice(self) -> Choice:
        return Choice(_("Undo"), "b", self._ask_or_undo, hint=UNDO_SIGN, place="back")

    def _ask_or_undo(self) -> Reply:
        if not self.current_game.match.entries:
            return Destination.DROP_REMATCH
        if self.current_game.match.last is None:
            return Refusal(_(NOTHING_TO_UNDO))
        if self.controller.undos_in_a_row == UNDOS_BEFORE_ASKING:
            question = _("Undo even more?\nIf you go too far, Rewind in the menu brings it all back.")
            return Confirm("", question, self._undo)
        return self._undo()

    def _undo(self) -> Reply:
        last = self.current_game.match.last
        assert last is not None
        self.controller.undos_in_a_row += 1
        count = len(step_ending_in(last, self.current_game.steps))
        notice = ShowNotice(_("Undone:\n{step}", step=step_words(self.controller, last)))
        return [PlayMoves((UNDO,) * count), notice]


def broken_view() -> View:
    return PageView("", _("This screen is broken, but the game is safe."))


class BrokenScreen(PlayScreen):
    """Stands in for a screen that raised an exception, so that undo and the menu are still there."""

    def view(self) -> View:
        return broken_view()


class GameOver(PlayScreen):
    guards_ok = "always"

    def choices(self) -> list[Choice]:
        again = Choice(_("Play again"), "ok", lambda: Destination.REMATCH, "redo", _("play again"))
        return [again, *super().choices()]

    def shortcuts(self) -> list[Choice]:
        """No cards, unless another slap could still change the last move."""
        return super().shortcuts() if self.controller.extras().get("may_change") else []

    @cached_property
    def _places(self) -> Sequence[int]:
        return [place or 1 for place in self.current_game.match.places()]

    def view(self) -> View:
        if self.current_game.is_unplayed:
            return SignView("finish", _(NOBODY_PLAYED))
        places, wins, winners = self._places, self.current_game.wins, self.current_game.match.state.winners
        standings = [
            Standing(seat, ordinal(places[seat]), _wins(wins[seat]) if wins else Words(""))
            for seat in sorted(range(len(places)), key=places.__getitem__)
        ]
        return EndingView(self.people, winners, result(self.people, winners), standings)


def _wins(count: int) -> Words:
    return Words(wins_in_words(count), f"{count}{CUP}")
