"""The menu's two questions that pick a player: who leaves, and who wins a game that is ended early."""

from wizardtable.engine.rules import Move, leaders
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.screens.dialogs import Confirm
from wizardtable.firmware.screens.play import GameScreen
from wizardtable.firmware.storage.notes import UNPLAYED
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.actions import NO_FANFARE, SaveNote
from wizardtable.firmware.ui.announcements import result
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import CLOSE, HOME, Refusal, Reply, back, next_seat
from wizardtable.firmware.ui.views import Prompt, View


class _PickPlayer(GameScreen):
    """Starts with these seats `picked`. Left, right or a slap picks one who is still in, in their place."""

    guards_ok = "after ok"

    def __init__(self, controller: GameController, picked: tuple[int, ...]) -> None:
        super().__init__(controller)
        self.picked = picked

    def on_left_right(self, step: int) -> Reply:
        current = self.picked[0] if len(self.picked) == 1 else None
        return self.on_pick(next_seat(self.shown.playing, current, step))

    def on_pick(self, seat: int) -> Reply:
        if seat not in self.shown.playing:
            return Refusal(_("{name} is out", name=self.names[seat]))
        self.picked = (seat,)
        return None


class WhoLeaves(_PickPlayer):
    def choices(self) -> list[Choice]:
        label = _("{name} leaves", name=self.names[self.picked[0]])
        return [
            Choice(label, "ok", lambda: [Move("leave", self.picked), HOME], "leave", _("leave")),
            hint("left/right"),
            back(),
        ]

    def view(self) -> View:
        return self.table(Prompt(_("Who leaves?"), self.names[self.picked[0]]), self.picked[0])


class WhoWins(_PickPlayer):
    def choices(self) -> list[Choice]:
        label, ending = result(self.people, self.picked).text, [Move("winner", self.picked), HOME]
        return [Choice(label, "ok", lambda: ending, "cup", _("finish")), hint("left/right"), back()]

    def prompt(self) -> str:
        return _("End now? If somebody else has won, tap them.")

    def remarks(self) -> dict[int, str]:
        return dict.fromkeys(self.picked, _("the winner"))

    def view(self) -> View:
        question, picked = _("Who won?"), self.picked
        if len(picked) == 1:
            return self.table(Prompt(question, self.names[picked[0]]), picked[0])
        return self.table(Prompt(question, _("These {count}", count=len(picked))))._replace(marked=picked)


def why_not_now(game: CurrentGame, word: str) -> Refusal | None:
    """Why the move `leave` or `winner` cannot be made now, if it cannot."""
    if game.match.state.phase == "over":
        return Refusal(_("The game is over"))
    is_legal = game.can_play(Move(word, game.match.state.playing[:1]))
    return None if is_legal else Refusal(_("Finish this round first"))


def ask_who_leaves(controller: GameController) -> Reply:
    game = controller.current_game
    return why_not_now(game, "leave") or [CLOSE, WhoLeaves(controller, game.match.state.playing[:1])]


def ask_to_end(controller: GameController) -> Reply:
    """Opens the screen that ends the game now. It offers the win to the leaders, unless nobody has played."""
    game, best = controller.current_game, leaders(controller.current_game.match.state)
    if refusal := why_not_now(game, "winner"):
        return refusal
    if game.match.last:
        return WhoWins(controller, best)
    ending: Reply = [SaveNote(UNPLAYED, True), Move("winner", best), *NO_FANFARE, HOME]
    return Confirm("history", _("End now? Nobody played, so no win counts"), lambda: ending)
