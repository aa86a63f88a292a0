"""What every game's own screens share: everybody's number, B as undo, and the ending."""

from collections.abc import Sequence
from functools import cached_property

from wizardtable.engine.rules import UNDO
from wizardtable.firmware.play.current_game import ENTRY, PartialEntry
from wizardtable.firmware.play.people import People
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.ui.actions import SaveNote, ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import Destination, Refusal, Reply, Screen
from wizardtable.firmware.ui.views import EndingView, Middle, PageView, TableView, View
from wizardtable.firmware.ui.words import SKULL, display_names

UNDOS_BEFORE_ASKING = 3
LOG = Choice("Log", "scroll", lambda: Destination.LOG)


class GameScreen(Screen):
    """A screen about the game in play."""

    def __init__(self, controller: GameController) -> None:
        self.controller, self.current_game, self.ui_clock = (
            controller,
            controller.current_game,
            controller.ui_clock,
        )

    @property
    def people(self) -> People:
        return self.current_game.people

    @property
    def names(self) -> tuple[str, ...]:
        return display_names(self.people)

    @property
    def entry(self) -> PartialEntry:
        """What is half entered here, and must be there again after a restart."""
        return ()

    def tick(self) -> Reply:
        entry = self.entry
        return (
            None
            if entry == self.current_game.entry
            else SaveNote(ENTRY, [len(self.current_game.match.entries), *entry])
        )

    def table(self, middle: Middle, keys: Sequence[str], pointer: int | None = None) -> TableView:
        """The game as it stands: everybody's score, or a skull for those who are out."""
        state = self.current_game.match.state
        playing = state.playing
        scores = (
            state.scores
            if self.controller.game.has_scores(self.current_game.match.setup)
            else [""] * len(state.names)
        )
        values = [score if seat in playing else SKULL for seat, score in enumerate(scores)]
        return TableView(self.people, values, middle, keys, pointer)


class PlayScreen(GameScreen):
    """The bottom of the stack. It is made anew whenever the match changes."""

    def press(self, button: str, held: bool = False) -> Reply:
        if button != "b":
            self.controller.undos_in_a_row = 0
        return super().press(button, held)

    def on_a(self) -> Reply:
        return Cross(self.ui_clock, {"right": LOG})

    def on_b(self) -> Reply:
        if self.current_game.match.last is None:
            return Refusal("Nothing to undo")
        if self.controller.undos_in_a_row == UNDOS_BEFORE_ASKING:
            advice = (
                "The log can mend an old round"
                if self.controller.game.rules.landings
                else "The log shows each round"
            )
            return Confirm("", f"Undo even more?\nA new move forgets what was undone. {advice}.", self._undo)
        return self._undo()

    def _undo(self) -> Reply:
        last = self.current_game.match.last
        assert last is not None
        self.controller.undos_in_a_row += 1
        return [UNDO, ShowNotice(f"Undone:\n{self.controller.game.name_step(last, self.names)}")]


BROKEN = PageView("", "This screen is broken, but the game is safe.", "Ⓐ more    Ⓑ back")


class BrokenScreen(PlayScreen):
    """Stands in for a screen that raised an exception, so that undo and the menu are still there."""

    def view(self) -> View:
        return BROKEN


class GameOver(PlayScreen):
    hint = "Ⓞ play again"
    guards_ok = True

    def on_ok(self) -> Reply:
        return Destination.REMATCH

    def wakes_at(self) -> int:
        return self.ui_clock.next_frame_at

    @cached_property
    def _places(self) -> Sequence[int]:
        return [place or 1 for place in self.current_game.match.places()]

    def view(self) -> View:
        winners, keys = self.current_game.match.state.winners, (self.hint, "Ⓐ more  Ⓑ↶")
        return EndingView(
            self.people, winners, self._places, self.current_game.wins, self.ui_clock.frame or 0, keys
        )
