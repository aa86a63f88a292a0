"""The screens that Wizard's War is played on."""

from functools import cached_property

from wizardtable.engine.rules import Move
from wizardtable.firmware.games.war import words
from wizardtable.firmware.games.war.entry import Pick, WarScreen
from wizardtable.firmware.games.war.referee import referee_choice
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.play import PlayScreen
from wizardtable.firmware.timing import NEVER, SECOND, next_interval
from wizardtable.firmware.ui.screen import Refusal, Reply, next_seat
from wizardtable.firmware.ui.views import Alarm, Battle, ClockView, HeadlineView, View
from wizardtable.firmware.ui.words import MORE_AND_UNDO

PAGE_SHOWN_FOR = 3 * SECOND
# Rock, paper, scissors, one item a second. The empty ones leave time to read what is coming.
COUNTDOWN = ("", "", "3", "2", "1", "Go!")


class Counting(WarScreen, PlayScreen):
    hint = "◀▶ picks\nⓄ wins"
    ok_commits = True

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
        title, sign = ("Pause", "pause") if self.controller.clock.running else ("Resume", "hourglass")
        choices = {
            "up": Choice("Tie", "swords", self._tie),
            "left": referee_choice(self.controller),
            "right": Choice(title, sign, self.controller.pause_or_resume),
        }
        return Cross(self.ui_clock, choices)

    def _tie(self) -> Reply:
        contenders = self.state.contenders
        return Pick(self.controller, "tie") if len(contenders) > 2 else Move("tie", contenders)

    @cached_property
    def _first_shown_at(self) -> int:
        """Set when this screen is first on top. The referee's verdict may cover it for a while."""
        return self.ui_clock.now

    @property
    def _age(self) -> int:
        return self.ui_clock.now - self._first_shown_at

    def wakes_at(self) -> int:
        if self.state.phase == "rps":
            is_counting = self._age < len(COUNTDOWN) * SECOND
            return next_interval(self.ui_clock.now, self._first_shown_at, SECOND) if is_counting else NEVER
        takes_turns = self.state.phase == "tie" or len(self._sentences()) > 1
        return (
            next_interval(self.ui_clock.now, self._first_shown_at, PAGE_SHOWN_FOR) if takes_turns else NEVER
        )

    def _sentences(self) -> tuple[str, ...]:
        state, last = self.state, self.current_game.match.last
        if state.phase == "tie":
            return ("Tie!", *words.tie_orders(state, self.names), "Who won?")
        if self.controller.last_battle:
            return ("Last battle!",)
        if not self.controller.clock.running:
            return ("Paused",)
        if self.controller.offers_tie:
            return ("A tie? Press ▲",)
        news = words.after_battle(last, self.names) if last else []
        question = "Slap if you win" if self.controller.board.has_seats else "◀ Who won? ▶"
        return tuple(news) or (question,)

    def view(self) -> View:
        state, clock, selected = self.state, self.controller.clock, self.controller.selected
        is_paused = not (clock.running or clock.is_up)
        is_tied = state.phase != "battle"
        battle = Battle(clock.face(self.ui_clock.now), is_paused, state.pot, tied=is_tied)
        keys: tuple[str, ...] = ("Ⓞ wins", MORE_AND_UNDO)
        if self.controller.last_battle or (is_paused and not is_tied):
            keys = ("Ⓐ▶ resume",) if is_paused else ("Ⓞ wins", "Ⓑ back")
        if state.phase != "rps":
            battle = battle._replace(sentences=self._sentences(), page=self._age // PAGE_SHOWN_FOR)
        elif self._age >= len(COUNTDOWN) * SECOND:
            battle = battle._replace(countdown="Who won?")
        elif count := COUNTDOWN[self._age // SECOND]:
            battle, keys = battle._replace(countdown=count), ()
        else:
            battle, keys = battle._replace(countdown="Rock, paper, scissors!"), ("Get ready",)
        pointer = None if self.controller.is_pointer_hidden else selected
        rivals = [seat for seat in state.contenders if is_tied and seat != pointer]
        return self.table(battle, keys, pointer)._replace(rivals=rivals)


class ClockOnly(WarScreen, PlayScreen):
    ok_commits = True

    def refuse(self) -> Refusal:
        return Refusal("Ⓞ pause" if self.controller.clock.running else "Ⓞ resume")

    def on_ok(self) -> Reply:
        return self.controller.pause_or_resume()

    def on_a(self) -> Reply:
        winners = Choice("Pick the winners", "cup", lambda: Pick(self.controller, "winner"))
        return Cross(self.ui_clock, {"up": winners, "left": referee_choice(self.controller)})

    def view(self) -> View:
        clock = self.controller.clock
        if not clock.running:
            title = "Paused"
        elif self.controller.in_last_minute:
            title = "Last minute!"
        else:
            title = "Time left" if clock.limit else "Time played"
        return ClockView(title, clock.face(self.ui_clock.now), (self.refuse().hint, "Ⓐ more"))


class TimeIsUp(WarScreen, PlayScreen):
    guards_ok = ok_commits = True

    def refuse(self) -> Refusal:
        return Refusal("Ⓞ finish" if self.controller.is_counting else "Ⓞ pick the winners")

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.controller.add_time() if step > 0 else self.refuse()

    def on_pick(self, seat: int) -> Reply:
        return self.controller.slap(seat) if self.controller.is_counting else self.refuse()

    def on_ok(self) -> Reply:
        return Move("time") if self.controller.is_counting else Pick(self.controller, "winner")

    def on_a(self) -> Reply:
        choices = {
            "up": Choice("Last battle", "swords", self._last_battle),
            "left": Choice("Recount", "pile", self.controller.correct),
        }
        return Cross(self.ui_clock, choices if self.controller.is_counting else {})

    def _last_battle(self) -> None:
        self.controller.last_battle = True

    def view(self) -> View:
        hint = self.refuse().hint
        if self.controller.is_counting:
            return self.table(Alarm("0:00", "Time is up"), (hint, "▲ +5 min", MORE_AND_UNDO))
        return HeadlineView("Time is up", "Count your cards!", (hint, "▲ five more minutes"))
