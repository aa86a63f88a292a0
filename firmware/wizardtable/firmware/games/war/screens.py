"""The screens that Wizard's War is played on."""

from collections.abc import Iterator
from functools import cached_property

from wizardtable.engine.rules import Move
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.entry import Pick, WarScreen
from wizardtable.firmware.games.war.referee import referee_choice
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.play import PlayScreen
from wizardtable.firmware.timing import SECOND, Timer, next_interval
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.screen import Refusal, Reply, next_seat
from wizardtable.firmware.ui.views import Alarm, Battle, ClockView, HeadlineView, View, Words
from wizardtable.firmware.ui.words import MORE_AND_UNDO

# The countdown to rock, paper, scissors, one item a second. The empty ones leave time to read the prompt.
COUNTDOWN = ("", "", "3", "2", "1", N_("Go!"))


class Counting(WarScreen, PlayScreen):
    hint = N_("◀▶ picks\nⓄ wins")
    guards_ok = "after ok"

    @property
    def is_on_scoreboard(self) -> bool:
        return not (self.state.phase == "rps" or self.controller.offers_tie or self.controller.last_battle)

    def on_b(self) -> Reply:
        if not self.controller.last_battle:
            return super().on_b()
        self.controller.last_battle = False
        return None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.controller.accept_tie() if step > 0 and self.controller.offers_tie else self.refuse()

    def on_left_right(self, step: int) -> Reply:
        self.controller.is_pointer_hidden = False
        self.controller.selected = next_seat(self.state.contenders, self.controller.selected, step)
        return None

    def on_pick(self, seat: int) -> Reply:
        return self.controller.slap(seat)

    def on_ok(self) -> Reply:
        if self.controller.is_pointer_hidden:
            self.controller.is_pointer_hidden = False
            return None
        return Move("win", (self.controller.selected,))

    def on_a(self) -> Reply:
        title, sign = (_("Pause"), "pause") if self.controller.clock.running else (_("Resume"), "hourglass")
        choices = {
            "up": Choice(_("Tie"), "swords", self._tie),
            "left": referee_choice(self.controller),
            "right": Choice(title, sign, self.controller.pause_or_resume),
        }
        return Cross(self.ui_clock, choices)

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
        is_paused = not (clock.running or clock.is_up)
        battle = Battle(
            clock.face(self.ui_clock.now), is_paused, state.pot, _("pot {count}", count=state.pot)
        )
        keys = (_("◀▶ picks") if pointer is None else _("Ⓞ wins"), _(MORE_AND_UNDO))
        if state.phase != "battle":
            return self._tie_view(battle, keys, pointer)
        if controller.last_battle:
            return self.table(battle._replace(caption=_("Last battle!")), (keys[0], _("Ⓑ back")), pointer)
        if is_paused:
            return self.table(battle._replace(caption=_("Paused")), (_("Ⓐ▶ resume"),), pointer)
        last = self.current_game.match.last
        question = _("Slap if you win") if controller.board.has_seats else _("◀ Who won? ▶")
        if last is None:
            return self.table(battle._replace(caption=question), keys, pointer)
        gain, told = words.news(last, self.names)
        if controller.offers_tie:
            told = [Words(_("A tie? Press ▲"))]
        view = self.table(battle._replace(caption=gain or question), keys, pointer)
        return view._replace(words=tuple(told), hints=())

    def _tie_view(self, battle: Battle, keys: tuple[str, ...], pointer: int | None) -> View:
        second = self._age // SECOND
        if self.state.phase == "tie":
            # "Tie!" is shown only at first, and then makes room for another line of keys.
            battle = battle._replace(caption=_("Tie!") if self.ui_clock.turn() == 0 else "")
            told = words.tie_orders(self.state, self.names)
        elif second >= len(COUNTDOWN):
            told = [Words(_("Who won?"), stays=True)]
        else:
            battle = battle._replace(countdown=_(COUNTDOWN[second]))
            told, keys = [Words(_("Rock, paper, scissors!"), stays=True)], (_("Get ready"),)
        if self.controller.clock.is_up:
            told.append(Words(_("Time is\u00a0up"), stays=True))
        view = self.table(battle, keys, pointer)
        return view._replace(marked=self.state.contenders, words=tuple(told), hints=())


class ClockOnly(WarScreen, PlayScreen):
    guards_ok = "after ok"

    @property
    def is_on_scoreboard(self) -> bool:
        return True

    def refuse(self) -> Refusal:
        return Refusal(_("Ⓞ pause") if self.controller.clock.running else _("Ⓞ resume"))

    def on_ok(self) -> Reply:
        return self.controller.pause_or_resume()

    def on_a(self) -> Reply:
        winners = Choice(_("Pick the winners"), "cup", lambda: Pick(self.controller, "winner"))
        return Cross(self.ui_clock, {"up": winners, "left": referee_choice(self.controller)})

    def view(self) -> View:
        clock = self.controller.clock
        if not clock.running:
            title = _("Paused")
        elif self.controller.in_last_minute:
            title = _("Last minute!")
        else:
            title = _("Time left") if clock.limit else _("Time played")
        return ClockView(title, clock.face(self.ui_clock.now), (self.refuse().hint, _("Ⓐ more")))


class TimeIsUp(WarScreen, PlayScreen):
    guards_ok = "always"

    def refuse(self) -> Refusal:
        return Refusal(_("Ⓞ finish") if self.controller.is_counting else _("Ⓞ pick the winners"))

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.controller.add_time() if step > 0 else self.refuse()

    def on_pick(self, seat: int) -> Reply:
        return self.controller.slap(seat) if self.controller.is_counting else self.refuse()

    def on_ok(self) -> Reply:
        return Move("time") if self.controller.is_counting else Pick(self.controller, "winner")

    def on_a(self) -> Reply:
        choices = {
            "up": Choice(_("Last battle"), "swords", self._last_battle),
            "left": Choice(pgettext("narrow", "Recount"), "pile", self.controller.correct),
        }
        return Cross(self.ui_clock, choices if self.controller.is_counting else {})

    def _last_battle(self) -> None:
        self.controller.last_battle = True

    def view(self) -> View:
        hint = self.refuse().hint
        if self.controller.is_counting:
            return self.table(
                Alarm("0:00", pgettext("narrow", "Time is up")), (hint, _("▲ +5 min"), _(MORE_AND_UNDO))
            )
        return HeadlineView(_("Time is up"), _("Count your cards!"), (hint, _("▲ five more minutes")))
