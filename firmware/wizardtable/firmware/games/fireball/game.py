"""Fireball, as the device sees it."""

from typing import cast

from wizardtable.engine import fireball
from wizardtable.engine.amend import MAX_AMENDMENTS, REACH, round_of
from wizardtable.engine.played import Played
from wizardtable.engine.rules import UNDO, Move
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.blast import Blast
from wizardtable.firmware.games.fireball.events import Draws, lives_after
from wizardtable.firmware.games.fireball.fixes import fix_of
from wizardtable.firmware.games.fireball.help import PAGES
from wizardtable.firmware.games.fireball.mending import FixLives, Mend
from wizardtable.firmware.games.fireball.moments import describe, moments_of, report
from wizardtable.firmware.games.fireball.screens import RESULT_SHOWN_FOR, Calm, Flight, news
from wizardtable.firmware.games.fireball.tunes import tune_for
from wizardtable.firmware.screens.picking import ask_to_end
from wizardtable.firmware.screens.play import GameOver, PlayScreen
from wizardtable.firmware.timing import Timer
from wizardtable.firmware.translation import N_, _, ngettext
from wizardtable.firmware.ui.actions import PlayTune, ShowMoments
from wizardtable.firmware.ui.game import Extras, Game, GameController
from wizardtable.firmware.ui.guards import LATE_SLAPS
from wizardtable.firmware.ui.screen import Refusal, Reply, Screen
from wizardtable.firmware.ui.words import as_sentence

_SCREENS: dict[str, type[PlayScreen]] = {"calm": Calm, "flight": Flight, "over": GameOver}


class FireballController(GameController):
    # The blast screen is kept here, so that mending an old round does not lose its count.
    _blast: Blast | None = None

    def screen(self) -> Screen:
        phase = self.current_game.match.state.phase
        if phase == "blast":
            self._blast = self._blast or Blast(self)
            return self._blast
        return _SCREENS[phase](self)

    def correct(self) -> Reply:
        obstacle = words.WHAT_COMES_FIRST.get(self.current_game.match.state.phase)
        return Refusal(_(obstacle)) if obstacle else FixLives(self)

    def end_early(self) -> Reply:
        state = cast(fireball.Fireball, self.current_game.match.state)
        if state.phase == "calm":
            return ask_to_end(self, state.leaders)
        return Refusal(_(words.WHY_NOT_END[state.phase]))

    def mend(self, played: Played) -> Reply:
        match, landed = self.current_game.match, round_of(played)
        if not (landed and match.last and match.last.number - played.number < REACH):
            return None
        if match.amendments == MAX_AMENDMENTS:
            return None
        is_flying = match.state.phase == "flight"
        return Refusal(_(words.LAND_FIRST)) if is_flying else Mend(self, landed, played)

    def entered_with(self, played: Played) -> range:
        fix = fix_of(self.current_game, played)
        # One undo takes back a whole mend or a whole flight, whatever fixes it holds.
        is_one_step = played.amendment or played.after.phase == "flight"
        return fix if fix and not is_one_step else super().entered_with(played)

    def after_move(self, move: Move) -> Reply:
        self._blast = Blast(self, self._blast) if self.current_game.match.state.phase == "blast" else None
        last = self.current_game.match.last
        is_a_death = last and move == last.move and len(last.after.playing) < len(last.before.playing)
        return [LATE_SLAPS if is_a_death or move.word in fireball.LANDINGS else None, self._announce(move)]

    def _announce(self, move: Move) -> Reply:
        last = self.current_game.match.last
        if last is None or move == UNDO:
            return None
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
        return Extras(emblem=(emblem, number), remarks=remarks, sentence=sentence)


GAME = Game(
    rules=fireball.RULES,
    title=N_("Fireball"),
    picture="flame",
    unit=lambda count: ngettext("life", "lives", count),
    describe=describe,
    controller=FireballController,
    questions=words.questions,
    how_to_deal=lambda state: _(words.HOW_TO_DEAL),
    help_pages=PAGES,
    log_line=words.log_line,
    name_step=words.name_step,
    correction_title=N_("Fix lives"),
    chart_title=N_("lives so far"),
    feat_title=N_("Biggest fireball"),
    leave=lambda seat: Move("leave", (seat,)),
    after_leaving=N_("Discard their cards"),
    end_early=FireballController.end_early,
    takes_turns=True,
    house_rules={words.SEAT_DAMAGE: N_("Slaps add damage")},
    report=report,
)
