"""Fireball, as the device sees it."""

from typing import cast

from wizardtable.engine import fireball
from wizardtable.engine.rules import UNDO, Move
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.blast import Blast
from wizardtable.firmware.games.fireball.events import Draws, lives_after
from wizardtable.firmware.games.fireball.help import PAGES
from wizardtable.firmware.games.fireball.mending import MendingLog, fix_lives
from wizardtable.firmware.games.fireball.moments import describe, moments_of, report
from wizardtable.firmware.games.fireball.screens import RESULT_SHOWN_FOR, Calm, Flight, news
from wizardtable.firmware.games.fireball.tunes import tune_for
from wizardtable.firmware.timing import LONG_NOTICE, Timer
from wizardtable.firmware.translation import N_, _
from wizardtable.firmware.ui.actions import PlayTune, ShowMoments, ShowNotice
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.guards import LATE_SLAPS
from wizardtable.firmware.ui.screen import Destination, Reply, Screen, close_then
from wizardtable.firmware.ui.words import as_sentence


class FireballController(GameController):
    # The blast screen is kept here, so that mending an old round does not lose its count.
    _blast: Blast | None = None

    def screen(self) -> Screen:
        phase = self.current_game.match.state.phase
        if phase == "blast":
            self._blast = self._blast or Blast(self)
            return self._blast
        return Flight(self) if phase == "flight" else Calm(self)

    def own_choices(self) -> dict[Destination, Choice]:
        return {
            Destination.LOG: Choice("", "", lambda: MendingLog(self)),
            Destination.CORRECT: Choice(_("Fix lives"), "", lambda: close_then(fix_lives(self)), "lives"),
        }

    def after_move(self, move: Move) -> Reply:
        self._blast = Blast(self, self._blast) if self.current_game.match.state.phase == "blast" else None
        last = self.current_game.match.last
        is_a_death = last and move == last.move and len(last.after.playing) < len(last.before.playing)
        return [LATE_SLAPS if is_a_death or move.word in fireball.LANDINGS else None, self._announce(move)]

    def _announce(self, move: Move) -> Reply:
        last = self.current_game.match.last
        if last is None or move == UNDO:
            return None
        if move.word == "leave" and last.after.phase != "over":
            return ShowNotice(_("Discard their cards"), LONG_NOTICE)
        # A redo or a mend shows a notice instead of a big moment.
        moments = moments_of(last, self.current_game.people) if move == last.move else ()
        return ShowMoments(moments) if moments else PlayTune(tune_for(last))

    def timers(self) -> list[Timer]:
        """Redraws when the last move's news expires, so that the scoreboard drops it even under a menu."""
        return [Timer(self.current_game.changed_at + RESULT_SHOWN_FOR)]

    def extras(self) -> Extras:
        state = cast(fireball.Fireball, self.current_game.match.state)
        remarks, sentence = {}, describe(state)
        match news(self.current_game, self.ui_clock.now):
            case [*_, Draws(int(seat), cards) as draws]:
                remarks[seat] = (_("draws {count}", count=cards), "cards", False)
                sentence = as_sentence(words.who_draws(draws, state.names))
        if state.target is not None:
            left = lives_after(state, "hit", state.target)
            remarks[state.target] = (f"→ {left} ♥" if left else _("→ out!"), "flame", True)
        emblem = "skull" if state.phase == "blast" else "flame"
        number = state.damage if state.phase == "flight" else None
        opening = _("{name} goes first.", name=state.names[self.current_game.first])
        return Extras(emblem=(emblem, number), remarks=remarks, sentence=sentence, opening=opening)


GAME = Game(
    rules=fireball.RULES,
    title=N_("Fireball"),
    picture="flame",
    controller=FireballController,
    asks=words.asks,
    help_pages=PAGES,
    log_line=words.log_line,
    name_step=words.name_step,
    report=report,
    feat_title=N_("Biggest fireball"),
)
