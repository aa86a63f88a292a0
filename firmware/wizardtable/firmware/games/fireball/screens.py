"""Fireball's screens."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from wizardtable.engine.fireball import MAX_POINTS, Fireball
from wizardtable.engine.rules import Move
from wizardtable.firmware.games.fireball.events import Draws, Event, Fixed, Landed, events_of, lives_after
from wizardtable.firmware.games.fireball.words import SEAT_DAMAGE, loss, who_draws
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.events import Left
from wizardtable.firmware.play.ui_clock import HeldButton
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.play import GameScreen, PlayScreen, log_choice
from wizardtable.firmware.timing import HOLD_TO_TAKE, SECOND, Timer, next_interval
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import HOME, Reply, next_seat
from wizardtable.firmware.ui.views import Ball, News, TableView, View, Words
from wizardtable.firmware.ui.words import MORE_AND_UNDO, signed, with_heart

RESULT_SHOWN_FOR = 15 * SECOND
# In the round view, a flight has no hints until there has been no press for this long.
HINTS_AFTER = 4 * SECOND
# How often the bar that shows a hold is redrawn.
HOLD_REDRAW_EVERY = 100
HOLD, DEFENCES = N_("Hold to take\u00a0it"), "Ⓐ\u00a0🛡\u00a0🪄"
# For each direction of the cross: its words, its picture, and its move.
LANDING_CHOICES = {
    "up": (N_("Counterspell"), "wand", "counter"),
    "left": (N_("Take cover"), "shield", "cover"),
    "right": (N_("On purpose"), "heartbreak", "accept"),
}


def news(current_game: CurrentGame, now: int) -> list[Event]:
    """The last move's events, if it was just made. Empty after an undo or a mend, when they may be old."""
    last, is_fresh = current_game.match.last, now < current_game.changed_at + RESULT_SHOWN_FOR
    return events_of(last) if last and is_fresh and not (current_game.follows_undo or last.amendment) else []


class FireballScreen(GameScreen):
    @property
    def state(self) -> Fireball:
        return cast(Fireball, self.current_game.match.state)

    def values_for(self, lives: Sequence[int]) -> list[object]:
        return [value or self.out_sign(seat) for seat, value in enumerate(lives)]

    def preview(self, word: str, seat: int, keys: Sequence[str], held: float | None = None) -> TableView:
        """The table, with what this landing would do to this wizard."""
        lives = lives_after(self.state, word, seat)
        ball = Ball(self.state.damage, f"{self.state.lives[seat]}→{with_heart(lives)}", held)
        view = self.table(ball, keys, seat)
        return view if lives else view._replace(doomed=(seat,))


class Calm(FireballScreen, PlayScreen):
    """The screen between rounds, while no fireball is flying."""

    hint = N_("▲ fireball")

    @property
    def is_on_scoreboard(self) -> bool:
        return True

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Move("fireball") if step > 0 else self.refuse()

    def on_pick(self, seat: int) -> Reply:
        return Move("fireball", (seat,)) if seat in self.state.playing else self.refuse()

    def on_a(self) -> Reply:
        choices = {
            "up": Choice(_("Overcharged: 5"), "bolt", lambda: Move("overcharge")),
            "left": Choice(pgettext("narrow", "Fix lives"), "mend", self.controller.correct),
            "right": log_choice(),
        }
        return Cross(self.ui_clock, choices)

    def view(self) -> View:
        keys = (_(self.hint), _(MORE_AND_UNDO))
        if self.current_game.match.last is None:
            first = self.current_game.first
            return self.table(News("flame", _("{name} goes\u00a0first", name=self.names[first])), keys, first)
        middle, seat = self._news()
        return self.table(middle, keys, seat)._replace(hints=())

    def _news(self) -> tuple[News, int | None]:
        """What the last move did, and the seat that it is about."""
        match news(self.current_game, self.ui_clock.now):
            case [cause, Draws() as draws]:
                figure = loss(cause.loss) if isinstance(cause, Landed) else ""
                return News("flame", who_draws(draws, self.names), figure, draws.cards), draws.seat
            case [Fixed(seat, change)]:
                return News("flame", f"{self.names[seat]} {signed(change)}"), seat
            case [Left(seat)]:
                return News("flame", _("{name} has\u00a0left", name=self.names[seat])), seat
        return News("flame"), None


class Flight(FireballScreen, PlayScreen):
    """The screen while a fireball is flying: it aims, changes the damage and lands it."""

    hint = N_("◀▶ aims\nⓄ hits")
    guards_ok = "after ok"
    inherits_hold = True
    # The target's press of their own button. If it is held long enough, they take the hit.
    _target_press: HeldButton | None = None
    _has_said_to_let_go = False

    @property
    def is_on_scoreboard(self) -> bool:
        return True

    @property
    def _held_since(self) -> int | None:
        """When the target pressed their button, if it is still down and no other has been pressed since."""
        press = self._target_press
        return press.since if press and press is self.ui_clock.held_button else None

    @property
    def _resting_since(self) -> int | None:
        """When the slap that aimed or launched began, if it is still down. Holding that one takes no hit."""
        held, target = self.ui_clock.held_button, self.state.target
        if held is None or target is None or held is self._target_press or self._has_said_to_let_go:
            return None
        return held.since if held.button == f"seat{self.people.buttons[target]}" else None

    def timers(self) -> Iterator[Timer]:
        if (since := self._resting_since) is not None:
            yield Timer(since + HOLD_TO_TAKE, self._say_to_let_go)
        if (since := self._held_since) is not None:
            yield Timer(next_interval(self.ui_clock.now, since, HOLD_REDRAW_EVERY))
            yield Timer(since + HOLD_TO_TAKE, lambda: Move("hit"))
        elif self._target_press:
            yield Timer(self.ui_clock.now, self._end_hold)

    def _say_to_let_go(self) -> Reply:
        self._has_said_to_let_go = True
        return ShowNotice(_("Let go, and hold again"), seat=self.state.target)

    def _end_hold(self) -> Reply:
        """Ends an unfinished hold, and says to hold for longer unless another press cut it short."""
        press, self._target_press = self._target_press, None
        was_released = press is not None and press.since == self.ui_clock.pressed_at
        return ShowNotice(_(HOLD), seat=self.state.target) if was_released else None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return (
            Move("raise", numbers=(step,)) if 0 <= self.state.damage + step <= MAX_POINTS else self.refuse()
        )

    def on_left_right(self, step: int) -> Reply:
        return Move("redirect", (next_seat(self.state.playing, self.state.target, step),))

    def on_pick(self, seat: int) -> Reply:
        if seat == self.state.target:
            self._target_press = self.ui_clock.held_button
            return None
        if seat not in self.state.playing:
            return self.refuse()
        adds_damage = self.current_game.notes.get(SEAT_DAMAGE) == "on" and self.state.damage < MAX_POINTS
        return Move("redirect", (seat,), (1,) if adds_damage else ())

    def on_ok(self) -> Reply:
        return self._land("hit")

    def _land(self, word: str) -> Reply:
        needs_target = self.state.target is None and word != "counter"
        return WhoGotHit(self.controller, word) if needs_target else Move(word)

    def on_a(self) -> Reply:
        target = self.state.target

        def choice(title: str, sign: str, word: str) -> Choice:
            lives = None if target is None else lives_after(self.state, word, target)
            return Choice(_(title), sign, partial(self._land, word), lives)

        choices = {direction: choice(*arm) for direction, arm in LANDING_CHOICES.items()}
        return Cross(self.ui_clock, choices, centre=str(self.state.damage))

    def view(self) -> View:
        target, since = self.state.target, self._held_since
        can_hold = self.controller.board.has_seats
        keys = (DEFENCES, _("hold/Ⓞ hit")) if can_hold else (_("Ⓞ hit"), "Ⓐ🛡🪄 Ⓑ↶")
        if target is None:
            view = self.table(Ball(self.state.damage, _("◀ Who? ▶")), keys)
        else:
            held = None if since is None else (self.ui_clock.now - since) / HOLD_TO_TAKE
            view = self.preview("hit", target, keys, held)
        turn = self.ui_clock.turn(HINTS_AFTER)
        if turn < 0:
            return view._replace(hints=())
        aim = [Words(_("◀ Who? ▶"))] if target is None else []
        hold = [Words(_(HOLD), _("Hold: hit"), target)] if can_hold and not aim else []
        return view._replace(hints=(*aim, Words(_("Ⓞ hit")), Words(DEFENCES), *hold), turn=turn)


class WhoGotHit(FireballScreen):
    """Asks for the target of a fireball that was landed without one. `word` is the landing's move."""

    hint = N_("Pick who with ◀▶")
    picked: int | None = None

    def __init__(self, controller: GameController, word: str) -> None:
        super().__init__(controller)
        self._word = word

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Move("raise", numbers=(step,))

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick(next_seat(self.state.playing, self.picked, step))

    def on_pick(self, seat: int) -> Reply:
        if seat not in self.state.playing:
            return self.refuse()
        self.picked = seat
        return None

    def on_ok(self) -> Reply:
        return self.refuse() if self.picked is None else [Move(self._word, (self.picked,)), HOME]

    def view(self) -> View:
        if self.picked is None:
            return self.table(Ball(self.state.damage, _("Who got hit?")), [_("◀▶ Ⓑ back")])
        ok = {"hit": _("Ⓞ hit"), "cover": _("Ⓞ cover"), "accept": _("Ⓞ take")}[self._word]
        return self.preview(self._word, self.picked, (ok, _("◀▶ Ⓑ back")))
