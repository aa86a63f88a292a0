"""Screens for entering something about each player: who tied or won, and a recount."""

from collections.abc import Sequence

from wizardtable.engine.rules import Move
from wizardtable.engine.war import War
from wizardtable.firmware.games.war.controller import NOT_IN_TIE, BaseWarController
from wizardtable.firmware.screens.play import GameScreen
from wizardtable.firmware.timing import LONG_NOTICE
from wizardtable.firmware.translation import _, ngettext, pgettext
from wizardtable.firmware.ui.actions import ShowNotice
from wizardtable.firmware.ui.choices import Choice, done, hint, steps
from wizardtable.firmware.ui.screen import HOME, Refusal, Reply, back, next_seat
from wizardtable.firmware.ui.views import BigNumber, Middle, Prompt, TableView, View


class WarScreen(GameScreen):
    controller: BaseWarController

    @property
    def state(self) -> War:
        return self.controller.state


class EntryScreen(WarScreen):
    """Holds a value for every seat. Left, right or a slap selects one of `seats`, and its value is edited."""

    def __init__(
        self, controller: BaseWarController, seats: Sequence[int], values: Sequence[int] = ()
    ) -> None:
        super().__init__(controller)
        self.seats = tuple(seats)
        self.selected = self.seats[0]
        self.values = tuple(values) or (0,) * len(self.state.names)

    def on_left_right(self, step: int) -> Reply:
        self.selected = next_seat(self.seats, self.selected, step)
        return None

    def on_pick(self, seat: int) -> Reply:
        if seat not in self.seats:
            return Refusal(_(NOT_IN_TIE) if seat in self.state.playing else "")
        self.selected = seat
        return None

    def enter(self, value: int) -> Reply:
        self.values = (*self.values[: self.selected], value, *self.values[self.selected + 1 :])
        return None

    def entries(self, shown: Sequence[object], middle: Middle) -> View:
        """The table with these values. A seat that takes no part shows nothing, unless it is out."""
        values = list(shown)
        for seat in range(len(values)):
            if seat not in self.seats:
                values[seat] = "" if seat in self.state.playing else self.out_sign(seat)
        return TableView(self.people, values, middle, self.selected, turn=self.ui_clock.turn())


class Pick(EntryScreen):
    """Lets players mark who tied or who won. `word` is the move to make: "tie" or "winner"."""

    def __init__(self, controller: BaseWarController, word: str) -> None:
        super().__init__(controller, controller.state.contenders)
        self._word = word

    @property
    def _marked(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.values[seat])

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        return self.enter(step > 0)

    def on_pick(self, seat: int) -> Reply:
        return super().on_pick(seat) or self.enter(not self.values[seat])

    def _finish(self) -> Reply:
        if self._word == "tie" and len(self._marked) < 2:
            return Refusal(_("Mark two or more"))
        if not self._marked:
            return Refusal(_("Mark who won"))
        return [Move(self._word, self._marked), HOME]

    def choices(self) -> list[Choice]:
        mark = hint("down", _("unmark")) if self.values[self.selected] else hint("up", _("mark"))
        return [mark, done(self._finish), hint("left/right"), back()]

    def prompt(self) -> str:
        return _("Tap everybody who tied.") if self._word == "tie" else _("Tap everybody who won.")

    def remarks(self) -> dict[int, str]:
        return dict.fromkeys(self._marked, _("tied!") if self._word == "tie" else _("the winner"))

    def view(self) -> View:
        prompt = Prompt(_("Who tied?") if self._word == "tie" else _("Who won?"))
        return self.entries(["✓" if marked else "?" for marked in self.values], prompt)


class Recount(EntryScreen):
    """Lets players enter how many cards each of them really has."""

    def __init__(self, controller: BaseWarController) -> None:
        super().__init__(controller, range(len(controller.state.cards)), controller.state.cards)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        count = self.values[self.selected] + step
        return self.enter(count) if 0 <= count <= self.state.deck else Refusal()

    def _finish(self) -> Reply:
        extra = sum(self.values) - self.state.deck
        if extra > 0:
            return Refusal(ngettext("That is {count}\u00a0too many", "That is {count}\u00a0too many", extra))
        if not any(self.values):
            return Refusal(_("Somebody must have cards"))
        if self.values == self.state.cards:
            return HOME
        left_over_at_deal = self.state.deck % len(self.values)
        undealt = extra + left_over_at_deal
        warning = ShowNotice(_("{count} more than were dealt", count=undealt), LONG_NOTICE)
        return [Move("count", numbers=self.values), warning if undealt > 0 else None, HOME]

    def choices(self) -> list[Choice]:
        return [done(self._finish), hint("up/down"), hint("left/right"), back()]

    def shortcuts(self) -> list[Choice]:
        return [*steps(-5, -1, 1, 5), *super().shortcuts()]

    def prompt(self) -> str:
        return _("How many cards has {name}?", name=self.names[self.selected])

    def view(self) -> View:
        difference = sum(self.values) - sum(self.state.cards)
        balance = pgettext("narrow", "Recount")
        if difference > 0:
            balance = ngettext("{count} extra", "{count} extra", difference)
        elif difference < 0:
            balance = ngettext("{count} lost", "{count} lost", -difference)
        return self.entries(self.values, BigNumber(self.values[self.selected], balance))


def recount(controller: BaseWarController) -> Reply:
    """Opens Recount, or refuses."""
    if not controller.is_counting:
        return Refusal(_("Cards are not being counted"))
    if controller.state.phase == "over":
        return Refusal(_("Undo the ending first"))
    return Recount(controller) if controller.state.phase == "battle" else Refusal(_("Finish the tie first"))
