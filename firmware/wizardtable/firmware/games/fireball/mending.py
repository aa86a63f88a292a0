"""Screens that correct a game of Fireball: everybody's lives, or how an old round landed."""

from collections.abc import Sequence
from functools import lru_cache, partial

from wizardtable.engine.amend import MAX_AMENDMENTS, REACH, LaterMoveIllegal, Round, round_of
from wizardtable.engine.fireball import MAX_POINTS
from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.screens import DAMAGE_STEPS, DEFENCES, LANDINGS, FireballScreen
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.dialogs import Row
from wizardtable.firmware.screens.log import Log
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.actions import PlayMoves, ShowNotice
from wizardtable.firmware.ui.choices import Choice, done, hint, steps
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import HOME, Refusal, Reply, back, next_seat
from wizardtable.firmware.ui.views import Ball, BigNumber, PageView, TableView, View
from wizardtable.firmware.ui.words import with_heart


class FixLives(FireballScreen):
    """Changes any wizards' lives. Nothing is recorded before OK."""

    selected = 0

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self.lives = self.state.lives

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        seat, before = self.selected, self.state.lives
        lives = self.lives[seat] + step
        if not 0 <= lives <= MAX_POINTS or (lives == 0 and is_repeat):
            return Refusal()
        if lives == 0 and before[seat]:
            if self.state.phase == "flight":
                return Refusal(_(words.LAND_FIRST))
            if any(was and not now for was, now in zip(before, self.lives, strict=True)):
                return Refusal(_("One death at a time"))
        self.lives = (*self.lives[:seat], lives, *self.lives[seat + 1 :])
        return None

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick((self.selected + step) % len(self.lives))

    def on_pick(self, seat: int) -> Reply:
        self.selected = seat
        return None

    def choices(self) -> list[Choice]:
        return [done(self._record), hint("up/down"), hint("left/right"), back()]

    def _record(self) -> Reply:
        old, new = self.state.lives, self.lives
        # A death must come last, since the rules allow no `life` move after one.
        changed = sorted(
            (seat for seat in range(len(old)) if new[seat] != old[seat]), key=lambda seat: not new[seat]
        )
        moves = tuple(Move("life", (seat,), (new[seat] - old[seat],)) for seat in changed)
        return [PlayMoves(moves, as_step=True), HOME] if moves else HOME

    def shortcuts(self) -> list[Choice]:
        return [*steps(-1, 1), *super().shortcuts()]

    def prompt(self) -> str:
        return _("How many lives has {name}?", name=self.names[self.selected])

    def view(self) -> View:
        seat = self.selected
        before, lives = self.state.lives[seat], self.lives[seat]
        note = f"{before}→{with_heart(lives)}" if lives != before else pgettext("narrow", "Fix lives")
        values = self.values_for(self.lives)
        return TableView(self.people, values, BigNumber(lives, note), seat, turn=self.ui_clock.turn())


def fix_lives(controller: GameController) -> Reply:
    """Opens Fix lives, or refuses."""
    obstacle = words.WHAT_COMES_FIRST.get(controller.current_game.match.state.phase)
    return Refusal(_(obstacle)) if obstacle else FixLives(controller)


class MendingLog(Log):
    """The log, in which OK on a round opens Mend."""

    ok_hint = N_("mend")

    def row(self, line: str, played: Played) -> Row:
        match, landed = self.controller.current_game.match, round_of(played)
        is_in_reach = match.last and match.last.number - played.number < REACH
        if not (landed and is_in_reach and match.amendments < MAX_AMENDMENTS):
            return Row(line)
        if match.state.phase == "flight":
            return Row(line, lambda: Refusal(_(words.LAND_FIRST)))
        return Row(line, partial(Mend, self.controller, landed, played))

    def prompt(self) -> str:
        return _("Tap a round to mend it.") if any(row.act for row in self.rows()) else ""


class Mend(FireballScreen):
    """Edits how an old round landed, and previews the lives that everybody would have now."""

    def __init__(self, controller: GameController, landed: Round, played: Played) -> None:
        super().__init__(controller)
        self.landed = self._as_it_was = landed
        self._seats = played.before.playing
        # An attempt replays the later moves, and one frame asks for it several times.
        self._attempt = lru_cache(maxsize=1)(self._try)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self.landed.damage + step <= MAX_POINTS:
            return Refusal()
        self.landed = self.landed._replace(damage=self.landed.damage + step)
        return None

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick(next_seat(self._seats, self.landed.target, step))

    def on_pick(self, seat: int) -> Reply:
        if seat not in self._seats:
            return Refusal(_("Was out by then"))
        self.landed = self.landed._replace(target=seat)
        return None

    def choices(self) -> list[Choice]:
        ways = []
        for word in ("cover", "counter", "accept"):
            label, buttons, picture = LANDINGS[word]
            # The round's current landing need not be offered, so its place offers a plain hit.
            if word == self.landed.landing:
                label, picture, word = N_("Plain hit"), "flame", "hit"
            ways.append(Choice(_(label), buttons, partial(self._land, word), picture))
        is_too_late = isinstance(self._attempt(self.landed), LaterMoveIllegal)
        word = _("why") if is_too_late else pgettext("narrow", "mend")
        return [Choice(_("Mend"), "ok", self._mend, "mend", word), *cross(*ways, word=DEFENCES), back()]

    def shortcuts(self) -> list[Choice]:
        return [hint("left/right", _("picks")), *DAMAGE_STEPS, *super().shortcuts()]

    def prompt(self) -> str:
        return _("Change what was wrong, then tap Mend.")

    def _land(self, landing: str) -> None:
        self.landed = self.landed._replace(landing=landing)

    def _try(self, landed: Round) -> Sequence[int] | LaterMoveIllegal:
        """Everybody's lives after the mend, or the error that forbids it."""
        if landed == self._as_it_was or landed.target is None:
            return self.state.lives
        try:
            return self.current_game.match.attempt(landed.as_move()).after.scores
        except LaterMoveIllegal as error:
            return error

    def _mend(self) -> Reply:
        if self.landed == self._as_it_was:
            return Refusal(_("Change something first"))
        if self.landed.target is None:
            return Refusal(_("Who got hit?"))
        if isinstance(error := self._attempt(self.landed), LaterMoveIllegal):
            return TooLate(self.controller, words.why_not(error, self.names))
        notice = ShowNotice(_("Mended:\n{round}", round=words.round_line(self.landed, self.names)))
        return [self.landed.as_move(), notice, HOME]

    def view(self) -> View:
        landed, lives = self.landed, self._attempt(self.landed)
        number = Ball(landed.damage, _(words.LANDED[landed.landing]))
        if isinstance(lives, LaterMoveIllegal):
            return self.table(number._replace(caption=_("Can't be")), landed.target)
        return self.table(number, landed.target)._replace(values=self.values_for(lives))


class TooLate(FireballScreen):
    """Says why a round cannot be mended, and offers to open Fix lives."""

    guards_ok = "after ok"

    def __init__(self, controller: GameController, why: str) -> None:
        super().__init__(controller)
        self._why = why

    def choices(self) -> list[Choice]:
        fixing = fix_lives(self.controller)
        if isinstance(fixing, Refusal):
            return [back()]
        return [Choice(_("Fix lives"), "ok", lambda: [HOME, fixing], "mend", _("fix lives")), back()]

    def shortcuts(self) -> list[Choice]:
        return []

    def view(self) -> View:
        obstacle = words.WHAT_COMES_FIRST.get(self.state.phase)
        ending = f"{_(obstacle)}." if obstacle else _("Fix lives instead?")
        return PageView(_("Too late to mend"), f"{self._why}\n{ending}")
