"""Fireball's screens."""

from functools import partial
from typing import cast

from wizardtable.engine.fireball import MAX_POINTS, Fireball, damage_taken, landing
from wizardtable.engine.match import Played
from wizardtable.engine.rules import Move
from wizardtable.firmware.games.fireball.words import SEAT_DAMAGE
from wizardtable.firmware.play.current_game import CurrentGame, PartialEntry
from wizardtable.firmware.play.ui_clock import HeldButton
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.screens.play import LOG, GameScreen, PlayScreen
from wizardtable.firmware.timing import HOLD_TO_TAKE, LONG_AGO, NEVER, SECOND, next_interval
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.revertible import RevertibleField
from wizardtable.firmware.ui.screen import HOME, Reply, next_seat
from wizardtable.firmware.ui.views import BigNumber, News, TableView, View
from wizardtable.firmware.ui.words import MORE_AND_UNDO, SKULL, signed, with_heart

RESULT_SHOWN_FOR, LANDING_SHOWN_FOR = 15 * SECOND, 2 * SECOND
# How often the bar that shows a hold is redrawn.
HOLD_REDRAW_EVERY = 100
# For each direction of the cross: its words, its picture, and its move.
LANDING_CHOICES = {
    "up": ("Counterspell", "wand", "counter"),
    "left": ("Take cover", "shield", "cover"),
    "right": ("On purpose", "heartbreak", "accept"),
}


def result_ends_at(current_game: CurrentGame) -> int:
    """When "Bo draws 2" goes away. After an undo it is not shown, since it may be many turns old."""
    return current_game.changed_at + (0 if current_game.follows_undo else RESULT_SHOWN_FOR)


class FireballScreen(GameScreen):
    @property
    def state(self) -> Fireball:
        return cast(Fireball, self.current_game.match.state)

    def lives_after(self, word: str, seat: int) -> int:
        return max(0, self.state.lives[seat] - damage_taken(word, self.state.damage))

    def preview(self, word: str, seat: int) -> BigNumber:
        lives = self.lives_after(word, seat)
        return BigNumber(self.state.damage, f"{self.state.lives[seat]}→{with_heart(lives)}", kills=not lives)


class Calm(FireballScreen, PlayScreen):
    """No fireball is flying."""

    hint = "▲ fireball"
    _landing_ends_at = RevertibleField(LONG_AGO)

    def just_landed(self) -> "Calm":
        self._landing_ends_at = self.current_game.changed_at + LANDING_SHOWN_FOR
        return self

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        self._landing_ends_at = LONG_AGO
        return super().press(button, is_repeat)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Move("fireball") if step > 0 else self.refuse()

    def on_pick(self, seat: int) -> Reply:
        return Move("fireball", (seat,)) if seat in self.state.playing else self.refuse()

    def on_a(self) -> Reply:
        choices = {
            "up": Choice("Overcharged: 5", "bolt", lambda: Move("overcharge")),
            "left": Choice("Fix lives", "mend", self.controller.correct),
            "right": LOG,
        }
        return Cross(self.ui_clock, choices)

    def wakes_at(self) -> int:
        is_landing = self.ui_clock.now < self._landing_ends_at
        ends_at = self._landing_ends_at if is_landing else result_ends_at(self.current_game)
        return min(self.ui_clock.next_frame_at, ends_at) if self.ui_clock.now < ends_at else NEVER

    def view(self) -> View:
        news, seat = self._news(self.current_game.match.last)
        news = news._replace(is_landing=self.ui_clock.now < self._landing_ends_at)
        return self.table(news, (self.hint, MORE_AND_UNDO), seat)

    def _news(self, last: Played | None) -> tuple[News, int | None]:
        """What the last move did, and the seat that it is about."""

        def about(seat: int, words: str, harm: int | None = None) -> tuple[News, int]:
            figure = ""
            if harm is not None:
                figure = f"−{harm}" if harm else "✓"
            return News("flame", f"{self.names[seat]} {words}", figure, self.ui_clock.frame), seat

        if last is None:
            return about(self.current_game.first, "goes\u00a0first")
        if self.ui_clock.now >= result_ends_at(self.current_game) or last.amendment:
            return News("flame"), None
        word, seats, numbers = last.move
        before, draw = cast(Fireball, last.before), self.state.draw
        if word == "counter" and not draw:
            return News("flame", "Countered!\nDraw 2", "✓"), None
        # A correction may come many turns later, when "draws 2" would be stale.
        if draw and draw != before.draw:
            harm = None
            if word == "blast":
                harm = numbers[0]
            elif landing(before, last.move):
                harm = damage_taken(word, before.damage)
            return about(draw.seat, f"draws\u00a0{draw.cards}", harm)
        if word in ("life", "leave"):
            return about(seats[0], signed(numbers[0]) if numbers else "has\u00a0left")
        return News("flame"), None


class Flight(FireballScreen, PlayScreen):
    """A fireball is flying."""

    hint = "◀▶ aims\nⓄ hits"
    inherits_hold = ok_commits = True
    # The target's press of their own button. If it is held long enough, they take the hit.
    _target_press = RevertibleField[HeldButton | None](None)

    @property
    def _held_since(self) -> int | None:
        """When the target pressed their button, if it is still down and no other has been pressed since."""
        press = self._target_press
        return press.since if press and press is self.ui_clock.held_button else None

    def tick(self) -> Reply:
        since = self._held_since
        if since is not None:
            return Move("hit") if self.ui_clock.now - since >= HOLD_TO_TAKE else None
        press, self._target_press = self._target_press, None
        was_released_early = press is not None and press.since == self.ui_clock.pressed_at
        return ShowNotice("Hold to take\u00a0it") if was_released_early else super().tick()

    def wakes_at(self) -> int:
        return (
            NEVER
            if self._held_since is None
            else next_interval(self.ui_clock.now, self._held_since, HOLD_REDRAW_EVERY)
        )

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return Move("raise", numbers=(step,))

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
            lives = None if target is None else self.lives_after(word, target)
            return Choice(title, sign, partial(self._land, word), lives)

        choices = {direction: choice(*arm) for direction, arm in LANDING_CHOICES.items()}
        return Cross(self.ui_clock, choices, centre=str(self.state.damage))

    def view(self) -> View:
        target = self.state.target
        number = BigNumber(self.state.damage, "◀ Who? ▶") if target is None else self.preview("hit", target)
        if self._held_since is not None:
            number = number._replace(filled=(self.ui_clock.now - self._held_since) / HOLD_TO_TAKE)
        return self.table(number, ("Ⓞ hit", MORE_AND_UNDO), target)


class WhoGotHit(FireballScreen):
    """Asks for the target of a fireball that was landed without one. `word` is the landing's move."""

    hint = "Pick who with ◀▶"
    picked = RevertibleField[int | None](None)

    def __init__(self, controller: GameController, word: str, picked: int | None = None) -> None:
        super().__init__(controller)
        self._word, self.picked = word, picked

    @property
    def partial_entry(self) -> PartialEntry:
        return () if self.picked is None else (self._word, self.picked)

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
            return self.table(BigNumber(self.state.damage, "Who got hit?"), ["◀▶ Ⓑ back"])
        verb = {"hit": "hit", "cover": "cover", "accept": "take"}[self._word]
        number = self.preview(self._word, self.picked)
        return self.table(number, (f"Ⓞ {verb}", "◀▶ Ⓑ back"), self.picked)


class Blast(FireballScreen, PlayScreen):
    """After a death, counts the FIREBALL cards that the survivors drew."""

    hint = "▲▼ counts\nⓄ done"
    guards_ok = ok_commits = True
    drawn = RevertibleField(0)

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        match self.current_game.partial_entry:
            case ("blast", drawn) if 0 <= drawn <= len(self.state.playing):
                self.drawn = drawn

    @property
    def partial_entry(self) -> PartialEntry:
        return ("blast", self.drawn) if self.drawn else ()

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self.drawn + step <= len(self.state.playing):
            return self.refuse()
        self.drawn += step
        return None

    def on_ok(self) -> Reply:
        return Move("blast", numbers=(self.drawn,))

    def view(self) -> View:
        after = [max(0, lives - self.drawn) if lives else SKULL for lives in self.state.lives]
        marks = {seat: "♥" if after[seat] else SKULL for seat in self.state.playing}
        number = BigNumber(self.drawn, "All draw 1.\nFireballs?", brief="Fireballs drawn?")
        return TableView(self.people, after, number, ["Ⓞ go  Ⓑ↶"], marks=marks)
