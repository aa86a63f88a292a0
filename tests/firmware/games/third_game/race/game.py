"""The race, as the device sees it."""

from tests.firmware.games.third_game.race.rules import RULES
from wizardtable.engine.rules import Move
from wizardtable.firmware.screens.play import GameOver, PlayScreen
from wizardtable.firmware.ui.game import Game, GameController
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.screen import Refusal
from wizardtable.firmware.ui.views import News


class Racing(PlayScreen):
    def on_pick(self, seat):
        return Move("point", (seat,))

    def view(self):
        return self.table(News("trophy"))


class RaceController(GameController):
    def screen(self):
        return GameOver(self) if self.current_game.match.state.winners else Racing(self)

    def correct(self):
        return Refusal("Undo a wrong point")


GAME = Game(
    rules=RULES,
    title="Race",
    picture="trophy",
    unit=lambda count: "point" if count == 1 else "points",
    describe=lambda state: state.describe(),
    controller=RaceController,
    questions=lambda board: [Question("goal", "First to?", range(1, 10), 3)],
    how_to_deal=lambda state: "No cards",
    help_pages=[("Racing", "Slap to score.")],
    log_line=lambda played, names: f"{names[played.move.seats[0]]} scores",
    name_step=lambda played, names: "a point",
    correction_title="Fix points",
)
