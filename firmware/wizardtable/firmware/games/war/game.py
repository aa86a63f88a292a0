"""Wizard's War, as the device sees it."""

from wizardtable.engine import war
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.controller import BaseWarController
from wizardtable.firmware.games.war.entry import Pick, recount
from wizardtable.firmware.games.war.help import PAGES
from wizardtable.firmware.games.war.screens import ClockOnly, Counting, LastBattleOver, TimeIsUp
from wizardtable.firmware.screens.picking import why_not_now
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import CLOSE, Destination, Reply, Screen, close_then


class WarController(BaseWarController):
    def screen(self) -> Screen:
        phase = self.state.phase
        if phase == "battle" and self.clock.is_up and not self.last_battle:
            return LastBattleOver(self) if self.has_had_last_battle else TimeIsUp(self)
        return Counting(self) if self.is_counting or phase != "battle" else ClockOnly(self)

    def own_choices(self) -> dict[Destination, Choice]:
        own = {Destination.CORRECT: Choice(_("Recount"), "", lambda: close_then(recount(self)), "lives")}
        if not self.is_counting:
            own[Destination.END] = Choice(_("End this game"), "", self._pick_winners, "finish")
        return own

    def _pick_winners(self) -> Reply:
        return why_not_now(self.current_game, "winner") or [CLOSE, Pick(self, "winner")]


GAME = Game(
    rules=war.RULES,
    title=N_("Wizard's War"),
    picture="cards",
    controller=WarController,
    asks=words.asks,
    help_pages=PAGES,
    log_line=words.log_line,
    name_step=words.name_step,
    unit=lambda count: ngettext("card", "cards", count),
    report=words.report,
    short_title=N_("War"),
    has_scores=lambda setup: setup.options["mode"] == "count",
)
