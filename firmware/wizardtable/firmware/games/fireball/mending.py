"""Screens that correct a game of Fireball: everybody's lives, or how an old round landed."""

from collections.abc import Sequence
from functools import partial

from wizardtable.engine import IllegalMove
from wizardtable.engine.amend import MAX_AMENDMENTS, LaterMoveIllegal, Round
from wizardtable.engine.fireball import MAX_POINTS
from wizardtable.engine.played import Played
from wizardtable.firmware.games.fireball import words
from wizardtable.firmware.games.fireball.fixes import play_fix
from wizardtable.firmware.games.fireball.screens import LANDING_CHOICES, FireballScreen
from wizardtable.firmware.screens.cross import Choice, Cross
from wizardtable.firmware.translation import N_, _, pgettext
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import HOME, Refusal, Reply, next_seat
from wizardtable.firmware.ui.views import Ball, BigNumber, PageView, TableView, View
from wizardtable.firmware.ui.words import with_heart


class FixLives(FireballScreen):
    """Changes any wizards' lives. Nothing is recorded before OK."""

    hint = N_("▲▼ lives\nⓄ done")
    selected = 0

    def __init__(self, controller: GameController) -> None:
        super().__init__(controller)
        self.lives = self.state.lives

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        seat, before = self.selected, self.state.lives
        lives = self.lives[seat] + step
        if not 0 <= lives <= MAX_POINTS or (lives == 0 and is_repeat):
            return self.refuse()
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

    def on_ok(self) -> Reply:
        return [play_fix(self.current_game, self.lives), HOME]

    def view(self) -> View:
        seat = self.selected
        before, lives = self.state.lives[seat], self.lives[seat]
        note = f"{before}→{with_heart(lives)}" if lives != before else pgettext("narrow", "Fix lives")
        values, keys = self.values_for(self.lives), (_("Ⓞ done"), _("◀▶ Ⓑ back"))
        return TableView(self.people, values, BigNumber(lives, note), keys, seat, turn=self.ui_clock.turn())


class Mend(FireballScreen):
    """Edits how an old round landed, and previews the lives that everybody would have now."""

    hint = N_("◀▶ who\n▲▼ damage\nⒶ how")

    def __init__(self, controller: GameController, landed: Round, played: Played) -> None:
        super().__init__(controller)
        self.landed = self._as_it_was = landed
        self._seats = played.before.playing

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self.landed.damage + step <= MAX_POINTS:
            return self.refuse()
        self.landed = self.landed._replace(damage=self.landed.damage + step)
        return None

    def on_left_right(self, step: int) -> Reply:
        return self.on_pick(next_seat(self._seats, self.landed.target, step))

    def on_pick(self, seat: int) -> Reply:
        if seat not in self._seats:
            return Refusal(_("Was out by then"))
        self.landed = self.landed._replace(target=seat)
        return None

    def on_a(self) -> Reply:
        def land(landing: str) -> None:
            self.landed = self.landed._replace(landing=landing)

        choices = {}
        for direction, (title, picture, word) in LANDING_CHOICES.items():
            # The round's current landing need not be offered, so its place offers a plain hit.
            if word == self.landed.landing:
                title, picture, word = N_("Plain hit"), "flame", "hit"
            choices[direction] = Choice(_(title), picture, partial(land, word))
        return Cross(self.ui_clock, choices, centre=str(self.landed.damage))

    def _attempt(self) -> Sequence[int] | IllegalMove:
        """Everybody's lives after the mend, or the error that forbids it."""
        if self.landed == self._as_it_was or self.landed.target is None:
            return self.state.lives
        try:
            return self.current_game.match.attempt(self.landed.as_move()).after.scores
        except IllegalMove as error:
            return error

    def on_ok(self) -> Reply:
        if self.landed == self._as_it_was:
            return self.refuse()
        if self.landed.target is None:
            return Refusal(_("Pick who with ◀▶"))
        match self._attempt():
            case LaterMoveIllegal() as error:
                return TooLate(self.controller, words.why_not(error, self.names))
            case IllegalMove() if self.current_game.match.amendments == MAX_AMENDMENTS:
                return Refusal(_("Only {count} mends a game", count=MAX_AMENDMENTS))
            case IllegalMove():
                return Refusal(_("Too far back. Use Fix\u00a0lives"))
        notice = ShowNotice(_("Mended:\n{round}", round=words.round_line(self.landed, self.names)))
        return [self.landed.as_move(), notice, HOME]

    def view(self) -> View:
        landed, lives = self.landed, self._attempt()
        number = Ball(landed.damage, _(words.LANDED[landed.landing]))
        if isinstance(lives, IllegalMove):
            return self.table(
                number._replace(caption=_("Can't be")), (_("Ⓞ why"), _("Ⓐ how  Ⓑ")), landed.target
            )
        view = self.table(number, (_("Ⓞ mend"), _("Ⓐ how  Ⓑ")), landed.target)
        return view._replace(values=self.values_for(lives))


class TooLate(FireballScreen):
    """Says why a round cannot be mended, and offers to open Fix lives."""

    guards_ok = "after ok"

    def __init__(self, controller: GameController, why: str) -> None:
        super().__init__(controller)
        self._why = why

    def on_ok(self) -> Reply:
        fix_lives = self.controller.correct()
        return fix_lives if isinstance(fix_lives, Refusal) else [HOME, fix_lives]

    def view(self) -> View:
        if obstacle := words.WHAT_COMES_FIRST.get(self.state.phase):
            return PageView(_("Too late to mend"), f"{self._why}\n{_(obstacle)}.", _("Ⓑ back"))
        offer = _("Fix lives instead?")
        return PageView(_("Too late to mend"), f"{self._why}\n{offer}", _("Ⓞ fix lives    Ⓑ back"))
