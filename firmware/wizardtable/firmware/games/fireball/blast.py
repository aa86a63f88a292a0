"""The blast that follows a death."""

from wizardtable.engine.rules import Move
from wizardtable.firmware.games.fireball.screens import FireballScreen
from wizardtable.firmware.screens.cross import cross
from wizardtable.firmware.screens.play import PlayScreen, log_choice
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice, hint, steps
from wizardtable.firmware.ui.game import GameController
from wizardtable.firmware.ui.screen import Refusal, Reply
from wizardtable.firmware.ui.views import CardCountView, Tally, View


class Blast(FireballScreen, PlayScreen):
    """Counts the FIREBALL cards that the survivors drew."""

    guards_ok = "always"
    drawn = 0
    # The seats that have slapped to say that they drew one. Never more than `drawn`.
    slapped: tuple[int, ...] = ()

    def __init__(self, controller: GameController, earlier: "Blast | None" = None) -> None:
        """Keeps the count of the `earlier` blast screen, if only an old round has been mended since."""
        super().__init__(controller)
        last = self.current_game.match.last
        self._moves: int = last.number if last else 0
        if earlier and earlier._moves == self._moves and earlier.drawn <= len(self.state.playing):
            self.drawn = earlier.drawn
            self.slapped = tuple(seat for seat in self.state.playing if seat in earlier.slapped)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self.drawn + step <= len(self.state.playing):
            return Refusal()
        self.drawn += step
        self.slapped = self.slapped[: self.drawn]
        return None

    def on_pick(self, seat: int) -> Reply:
        if seat not in self.state.playing:
            return Refusal()
        if seat in self.slapped:
            self.slapped = tuple(other for other in self.slapped if other != seat)
            self.drawn -= 1
        else:
            self.slapped += (seat,)
            self.drawn = min(self.drawn + 1, len(self.state.playing))
        return None

    def choices(self) -> list[Choice]:
        blast = Choice(_("Blast"), "ok", lambda: Move("blast", numbers=(self.drawn,)), "burst")
        if self.drawn:
            first = [blast._replace(hint=_("blast"), detail=self._loss), hint("up/down")]
        else:
            has_seats = self.controller.options.has_seats
            how = hint("", _("Slap if you drew one")) if has_seats else hint("up", _("for each one drawn"))
            first = [blast._replace(hint=_("none"), detail=_("Nobody drew one")), how]
        return [*first, self.undo_choice(), *cross(log_choice())]

    def shortcuts(self) -> list[Choice]:
        return [*steps(-1, 1), *super().shortcuts()]

    @property
    def _loss(self) -> str:
        return _("All lose {count}", count=self.drawn)

    def prompt(self) -> str:
        return _("Tap who drew a FIREBALL, then Blast.")

    def remarks(self) -> dict[int, str]:
        return dict.fromkeys(self.slapped, _("drew one"))

    def view(self) -> View:
        if not self.drawn:
            return CardCountView("flame", _("All draw 1. Fireballs?"))
        view = self.table(Tally("fire-card", self.drawn, self._loss))
        values = list(view.values)
        for seat in self.state.playing:
            values[seat] = max(0, self.state.lives[seat] - self.drawn)
        doomed = [seat for seat in self.state.playing if not values[seat]]
        return view._replace(values=values, marked=self.slapped, doomed=doomed)
