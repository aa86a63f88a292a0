"""Fireball's screens."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from wizardtable.engine.fireball import LAUNCHES, MAX_POINTS, Fireball
from wizardtable.engine.rules import Move
from wizardtable.firmware.games.fireball.events import Draws, Event, Fixed, Landed, events_of, lives_after
from wizardtable.firmware.games.fireball.words import SEAT_DAMAGE, loss, who_draws
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.events import Left
from wizardtable.firmware.play.ui_clock import HeldButton
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.play import GameScreen, PlayScreen, log_choice
from wizardtable.firmware.timing import HOLD_TO_TAKE, SECOND, Timer, next_interval
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.choices import Choice, cards, hint, hints, main_hint, steps
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import HOME, Destination, Refusal, Reply, back, next_seat
from wizardtable.firmware.ui.views import Ball, News, TableView, View, Words
from wizardtable.firmware.ui.words import signed, with_heart

RESULT_SHOWN_FOR = 15 * SECOND
# In the round view, a flight has no hints until there has been no press for this long.
HINTS_AFTER = 4 * SECOND
# A slap and an up this close together, in either order, are one launch.
ONE_LAUNCH = 300
# How often the bar that shows a hold is redrawn.
HOLD_REDRAW_EVERY = 100
HOLD = N_("Hold to take\u00a0it")
DEFENCES = "🛡\u00a0🪄"
# For each landing's move: its label, its buttons and its picture.
LANDINGS = {
    "hit": (N_("Hit"), "ok", "burst"),
    "cover": (N_("Take cover"), "a left", "shield"),
    "counter": (N_("Counterspell"), "a up", "wand"),
    "accept": (N_("On purpose"), "a right", "heartbreak"),
}
DAMAGE_STEPS = steps(-1, 1, 2, 3)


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

    def preview(self, word: str, seat: int, held: float | None = None) -> TableView:
        """The table, with what this landing would do to this wizard."""
        lives = lives_after(self.state, word, seat)
        ball = Ball(self.state.damage, f"{self.state.lives[seat]}→{with_heart(lives)}", held)
        view = self.table(ball, seat)
        return view if lives else view._replace(doomed=(seat,))


class Calm(FireballScreen, PlayScreen):
    """The screen between rounds, while no fireball is flying."""

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if step > 0:
            return Move("fireball")
        return Refusal(main_hint([hint("a left", pgettext("narrow", "Fix lives"))]), is_hint=True)

    def on_pick(self, seat: int) -> Reply:
        return Move("fireball", (seat,)) if seat in self.state.playing else Refusal()

    def choices(self) -> list[Choice]:
        damage = str(LAUNCHES["overcharge"])
        overcharged = Choice(_("Overcharged"), "a up", lambda: Move("overcharge"), "bolt", detail=damage)
        fix_lives = self.controller.own_choices()[Destination.CORRECT].act
        fix = Choice(pgettext("narrow", "Fix lives"), "a left", fix_lives, "mend", place="cross")
        launch = Choice(_("Fireball"), "up", picture="flame", hint=_("fireball"), detail="1")
        return [launch, *cross(overcharged, fix, log_choice()), self.undo_choice()]

    def shortcuts(self) -> list[Choice]:
        players = super().shortcuts()
        return [*players, *map(_fix_on_card, players)]

    def prompt(self) -> str:
        return _("Tap who a fireball is thrown at.")

    def view(self) -> View:
        if self.current_game.match.last is None:
            first = self.current_game.first
            return self.table(News("flame", _("{name} goes\u00a0first", name=self.names[first])), first)
        middle, seat = self._news()
        return self.table(middle, seat)._replace(hints=())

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


def _fix_on_card(card: Choice) -> Choice:
    label, buttons = _("Fix {name}’s lives", name=card.label), f"a left {card.buttons}"
    return Choice(label, buttons, picture="mend", detail=_("fix"), place="corner", number=card.number)


class Flight(FireballScreen, PlayScreen):
    """The screen while a fireball is flying: it aims, changes the damage and lands it."""

    guards_ok = "after ok"
    inherits_hold = True
    # The target's press of their own button. If it is held long enough, they take the hit.
    _target_press: HeldButton | None = None
    _has_said_to_let_go = _has_joined_launch = False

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

    @property
    def _is_same_launch(self) -> bool:
        """Whether this press came with the launch, from somebody who saw the same card. A tap never does."""
        game, held = self.current_game, self.ui_clock.held_button
        is_soon = held is not None and game.revision > 0 and held.since - game.changed_at <= ONE_LAUNCH
        return is_soon and game.match.entries[-1].word == "fireball" and not self._has_joined_launch

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if step > 0 and self.state.target is not None and self._is_same_launch:
            self._has_joined_launch = True
            return None
        return Move("raise", numbers=(step,)) if 0 <= self.state.damage + step <= MAX_POINTS else Refusal()

    def on_left_right(self, step: int) -> Reply:
        return Move("redirect", (next_seat(self.state.playing, self.state.target, step),))

    def on_pick(self, seat: int) -> Reply:
        if seat == self.state.target:
            self._target_press = self.ui_clock.held_button
            return None
        if seat not in self.state.playing:
            return Refusal()
        is_first_aim = self.state.target is None and self._is_same_launch
        adds_damage = self.controller.options.is_on(SEAT_DAMAGE) and not is_first_aim
        return Move("redirect", (seat,), (1,) if adds_damage and self.state.damage < MAX_POINTS else ())

    def _land(self, word: str) -> Reply:
        needs_target = self.state.target is None and word != "counter"
        return WhoGotHit(self.controller, word) if needs_target else Move(word)

    def _landing(self, word: str, hint_word: str = "") -> Choice:
        (label, buttons, picture), target = LANDINGS[word], self.state.target
        lives = None if target is None else partial(lives_after, self.state, word, target)
        return Choice(_(label), buttons, partial(self._land, word), picture, hint_word, lives=lives)

    def choices(self) -> list[Choice]:
        defences = cross(*map(self._landing, ("cover", "counter", "accept")), word=DEFENCES)
        return [self._landing("hit", _("hit")), *defences, self.undo_choice()]

    def shortcuts(self) -> list[Choice]:
        return [hint("left/right", _("aims")), *DAMAGE_STEPS, *super().shortcuts()]

    @property
    def acting_chair(self) -> int | None:
        return None if self.state.target is None else self.people.buttons[self.state.target]

    def prompt(self) -> str:
        if self.state.target is None:
            return _("Tap who it is coming at.")
        return _("If it is passed on, tap who gets it.")

    def view(self) -> View:
        target, since = self.state.target, self._held_since
        if target is None:
            view = self.table(Ball(self.state.damage, _("◀ Who? ▶")))
        else:
            held = None if since is None else (self.ui_clock.now - since) / HOLD_TO_TAKE
            view = self.preview("hit", target, held)
        turn = self.ui_clock.turn(HINTS_AFTER)
        if turn < 0:
            return view._replace(hints=())
        aim = [Words(_("◀ Who? ▶"))] if target is None else []
        landings = map(Words, hints([hint("ok", _("hit")), hint("a", DEFENCES)]))
        can_hold = self.controller.options.has_seats and target is not None
        hold = [Words(_(HOLD), _("Hold: hit"), target)] if can_hold else []
        return view._replace(hints=(*aim, *landings, *hold), turn=turn)


class WhoGotHit(FireballScreen):
    """Asks for the target of a fireball that was landed without one. `word` is the landing's move."""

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
            return Refusal()
        self.picked = seat
        return None

    def choices(self) -> list[Choice]:
        if (seat := self.picked) is None:
            return [hint("left/right", _("picks")), back()]
        word = {"hit": _("hit"), "cover": _("cover"), "accept": _("take")}[self._word]
        land = Choice("", "ok", lambda: [Move(self._word, (seat,)), HOME], hint=word)
        return [land, hint("left/right"), back()]

    def shortcuts(self) -> list[Choice]:
        return [*DAMAGE_STEPS, *cards(self.people, then="ok")]

    def prompt(self) -> str:
        return _("Who got hit?")

    def view(self) -> View:
        if self.picked is None:
            return self.table(Ball(self.state.damage, self.prompt()))
        return self.preview(self._word, self.picked)
