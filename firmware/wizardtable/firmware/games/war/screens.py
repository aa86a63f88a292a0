"""The screens that Wizard's War is played on."""

from collections.abc import Iterator
from functools import cached_property, partial

from wizardtable.engine.rules import Move, leaders
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.controller import BaseWarController
from wizardtable.firmware.games.war.entry import Pick, WarScreen, recount
from wizardtable.firmware.games.war.referee import referee_choice
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.play import PlayScreen
from wizardtable.firmware.timing import SECOND, Timer, next_interval
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.choices import Choice, hint
from wizardtable.firmware.ui.screen import Refusal, Reply, back, next_seat
from wizardtable.firmware.ui.views import Alarm, Clock, ClockView, HeadlineView, Prompt, View, Words
from wizardtable.firmware.ui.words import as_sentence

# The countdown to rock, paper, scissors, one item a second. The empty ones leave time to read the prompt.
COUNTDOWN = ("", "", "3", "2", "1", N_("Go!"))


class Counting(WarScreen, PlayScreen):
    guards_ok = "after ok"

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if step < 0:
            return Refusal(_("Recount is in the menu"), is_hint=True)
        return self.controller.accept_tie() if self.controller.offers_tie else Refusal()

    def on_left_right(self, step: int) -> Reply:
        self.controller.is_pointer_hidden = False
        self.controller.selected = next_seat(self.state.contenders, self.controller.selected, step)
        return None

    def on_pick(self, seat: int) -> Reply:
        return self.controller.slap(seat)

    def _win(self) -> Reply:
        if self.controller.is_pointer_hidden:
            self.controller.is_pointer_hidden = False
            return None
        return Move("win", (self.controller.selected,))

    def _leave_last_battle(self) -> None:
        self.controller.last_battle = False

    @property
    def _is_paused(self) -> bool:
        return not (self.controller.clock.running or self.controller.clock.is_up)

    def choices(self) -> list[Choice]:
        controller = self.controller
        pause = _pause_choice(controller, "a right")._replace(hint="")
        arms = cross(Choice(_("Tie"), "a up", self._tie, "swords"), referee_choice(controller), pause)
        win = Choice("", "ok", self._win, hint=_("wins"))
        first = [hint("left/right", _("picks"))] if controller.is_pointer_hidden else []
        if controller.last_battle:
            return [*first, win, back()._replace(act=self._leave_last_battle), *arms]
        if self._is_paused and self.state.phase == "battle":
            first = [hint("a right", _("resume"))]
        return [*first, win, *arms, self.undo_choice()]

    def shortcuts(self) -> list[Choice]:
        offer = [Choice(_("It was a tie"), "up", picture="swords")] if self.controller.offers_tie else []
        return [hint("left/right", _("picks")), *offer, *super().shortcuts()]

    def prompt(self) -> str:
        return _("Tap who wins the last battle.") if self.controller.last_battle else _("Tap who wins.")

    def _tie(self) -> Reply:
        contenders = self.state.contenders
        return Pick(self.controller, "tie") if len(contenders) > 2 else Move("tie", contenders)

    @cached_property
    def _first_shown_at(self) -> int:
        """When this screen was first on top. The referee's verdict may cover it for a while."""
        return self.ui_clock.now

    @property
    def _age(self) -> int:
        return self.ui_clock.now - self._first_shown_at

    def timers(self) -> Iterator[Timer]:
        if self.state.phase == "rps" and self._age < len(COUNTDOWN) * SECOND:
            yield Timer(next_interval(self.ui_clock.now, self._first_shown_at, SECOND))

    def view(self) -> View:
        state, controller, clock = self.state, self.controller, self.controller.clock
        pointer = None if controller.is_pointer_hidden else controller.selected
        face, pot = clock.face(self.ui_clock.now), _("pot {count}", count=state.pot)
        battle = Clock(face, self._is_paused, state.pot, pot)
        if state.phase != "battle":
            return self._tie_view(battle, pointer)
        if controller.last_battle:
            return self.table(battle._replace(caption=_("Last battle!")), pointer)
        if self._is_paused:
            return self.table(battle._replace(caption=_("Paused")), pointer)
        last = self.current_game.match.last
        question = _("Slap if you win") if controller.options.has_seats else _("◀ Who won? ▶")
        if last is None:
            return self.table(battle._replace(caption=question), pointer)
        gain, told = words.news(last, self.names)
        if controller.offers_tie:
            told = [Words(_("A tie? Press ▲"))]
        view = self.table(battle._replace(caption=gain or question), pointer)
        return view._replace(words=tuple(told), hints=())

    def _tie_view(self, battle: Clock, pointer: int | None) -> View:
        second = self._age // SECOND
        if self.state.phase == "tie":
            # "Tie!" is shown only at first, and then makes room for another line of hints.
            battle = battle._replace(caption=_("Tie!") if self.ui_clock.turn() == 0 else "")
            told = words.tie_orders(self.state, self.names)
        elif second >= len(COUNTDOWN):
            told = [Words(_("Who won?"), stays=True)]
        else:
            battle = battle._replace(countdown=_(COUNTDOWN[second]))
            told = [Words(_("Rock, paper, scissors!"), stays=True)]
        if self.controller.clock.is_up:
            told.append(Words(_("Time is\u00a0up"), stays=True))
        view = self.table(battle, pointer)
        return view._replace(marked=self.state.contenders, words=tuple(told), hints=())


def _pause_choice(controller: BaseWarController, buttons: str) -> Choice:
    if controller.clock.running:
        return Choice(_("Pause"), buttons, controller.pause_or_resume, "pause", _("pause"))
    resume = Choice(_("Resume"), buttons, controller.pause_or_resume, "hourglass", _("resume"))
    # Once time is up it would only be refused, so a page leaves it out.
    return resume._replace(place="cross") if controller.clock.is_up else resume


def _winners_choice(controller: BaseWarController, buttons: str, word: str = "") -> Choice:
    return Choice(_("Pick the winners"), buttons, lambda: Pick(controller, "winner"), "cup", word)


class ClockOnly(WarScreen, PlayScreen):
    guards_ok = "after ok"

    def choices(self) -> list[Choice]:
        controller = self.controller
        arms = cross(_winners_choice(controller, "a up"), referee_choice(controller))
        return [_pause_choice(controller, "ok"), *arms, self.undo_choice()]

    def shortcuts(self) -> list[Choice]:
        return []

    def view(self) -> View:
        clock = self.controller.clock
        if not clock.running:
            title = _("Paused")
        elif self.controller.in_last_minute:
            title = _("Last minute!")
        else:
            title = _("Time left") if clock.limit else _("Time played")
        return ClockView(title, clock.face(self.ui_clock.now))


class TimeIsUp(WarScreen, PlayScreen):
    guards_ok = "always"

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.controller.add_time() if step > 0 else Refusal()

    def on_pick(self, seat: int) -> Reply:
        return self.controller.slap(seat) if self.controller.is_counting else Refusal()

    def choices(self) -> list[Choice]:
        controller = self.controller
        more_time = Choice(_("Five more minutes"), "up", picture="hourglass", hint=_("+5 min"))
        if not controller.is_counting:
            winners = _winners_choice(controller, "ok", _("pick winners"))
            return [winners, more_time, *cross(), self.undo_choice()]
        last_battle = Choice(_("Last battle"), "a up", self._last_battle, "swords")
        count_again = Choice(pgettext("narrow", "Recount"), "a left", partial(recount, controller), "pile")
        finish = Choice(_("Finish"), "ok", lambda: Move("time"), "cup", _("finish"))
        return [finish, more_time, *cross(last_battle, count_again), self.undo_choice()]

    def shortcuts(self) -> list[Choice]:
        return super().shortcuts() if self.controller.is_counting else []

    def prompt(self) -> str:
        return "" if self.controller.is_counting else _("Count your cards!")

    def _last_battle(self) -> None:
        self.controller.last_battle = True

    def view(self) -> View:
        if self.controller.is_counting:
            return self.table(Alarm("0:00", pgettext("narrow", "Time is up")))
        return HeadlineView(_("Time is up"), self.prompt())


class LastBattleOver(TimeIsUp):
    """Offers the end, once the battle that was on the table when time ran out has been entered."""

    def on_pick(self, seat: int) -> Reply:
        return Refusal(_("That was the last battle"))

    def choices(self) -> list[Choice]:
        return [choice for choice in super().choices() if choice.buttons != "a up"]

    def shortcuts(self) -> list[Choice]:
        return super().shortcuts() if self.controller.extras()["may_change"] else []

    def prompt(self) -> str:
        return as_sentence(_("That was the last battle"))

    def view(self) -> View:
        return self.table(Prompt(_("No more battles")))._replace(marked=leaders(self.state))
