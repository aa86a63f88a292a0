"""Wizard's War, as the device sees it."""

from wizardtable.engine import war
from wizardtable.engine.rules import Move
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.controller import BaseWarController
from wizardtable.firmware.games.war.entry import Pick, Recount
from wizardtable.firmware.games.war.help import PAGES
from wizardtable.firmware.games.war.screens import ClockOnly, Counting, LastBattleOver, TimeIsUp
from wizardtable.firmware.screens.picking import ask_to_end
from wizardtable.firmware.screens.play import GameOver
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import CLOSE, Refusal, Reply, Screen


class WarController(BaseWarController):
    def screen(self) -> Screen:
        phase = self.state.phase
        if phase == "over":
            return GameOver(self)
        if phase == "battle" and self.clock.is_up and not self.last_battle:
            return LastBattleOver(self) if self.has_had_last_battle else TimeIsUp(self)
        return Counting(self) if self.is_counting or phase != "battle" else ClockOnly(self)

    def _between_battles(self, reply: Reply) -> Reply:
        if self.state.phase == "battle":
            return reply
        return Refusal(
            _("Undo the ending first") if self.state.phase == "over" else _("Finish the tie first")
        )

    def correct(self) -> Reply:
        if not self.is_counting:
            return Refusal(_("Cards are not being counted"))
        return self._between_battles(Recount(self))

    def end_early(self) -> Reply:
        if self.state.phase == "over":
            return Refusal(_("The game is over"))
        if not self.is_counting:
            return self._between_battles([CLOSE, Pick(self, "winner")])
        return self._between_battles(ask_to_end(self, self.state.leaders))


GAME = Game(
    rules=war.RULES,
    title=N_("Wizard's War"),
    picture="cards",
    unit=lambda count: ngettext("card", "cards", count),
    describe=words.describe,
    controller=WarController,
    questions=words.questions,
    how_to_deal=words.how_to_deal,
    help_pages=PAGES,
    log_line=words.log_line,
    name_step=words.name_step,
    correction_title=N_("Recount"),
    short_title=N_("War"),
    chart_title=N_("cards so far"),
    leave=lambda seat: Move("leave", (seat,)),
    after_leaving=N_("Put their cards away"),
    end_early=WarController.end_early,
    has_scores=lambda setup: setup.options["mode"] == "count",
    report=words.report,
)
