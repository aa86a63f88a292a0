"""Set-up's players page. Each player slaps a chair to sit down, or up and down just count them."""

from collections.abc import Sequence

from wizardtable.firmware.play.lineup import Lineup
from wizardtable.firmware.play.people import EDGES, People
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.screens.setup.pages import Page
from wizardtable.firmware.screens.setup.seating import seating_choices
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import UNDO_SIGN, Choice, hint
from wizardtable.firmware.ui.screen import Refusal, Reply
from wizardtable.firmware.ui.views import Chairs, NumberView, View


class PickPlayers(Page):
    """Asks who plays. Each press starts again from the `old` table, so that nobody is lost on the way."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        old, seated = form.restorable or self.lineup, self.lineup.by_chair
        # It takes any names and handicaps that were given since.
        self.old = old._replace(players=tuple(seated.get(player.chair, player) for player in old.players))
        self.allowed = form.game.rules.players

    @property
    def seats_newcomers(self) -> bool:
        return True

    @property
    def seating(self) -> People | None:
        """Whoever has slapped alone. The lineup needs two, so it does not change until OK or another slap."""
        slapped = self.form.slapped
        return self._seated(slapped, has_chairs=True).people if len(slapped) == 1 else None

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        count = len(self.lineup.players) + step
        if count not in self.allowed:
            return self.form.too_many_or_few()
        self.form.slapped, self.form.has_counted = (), True
        self._change(self._counted(count))
        return None

    def on_slap(self, chair: int) -> Reply:
        if chair in self.form.slapped:
            return None
        if len(self.form.slapped) == self.allowed[-1]:
            return self.form.too_many_or_few()
        if not self.form.slapped:
            self.form.count_before_slaps = len(self.lineup.players)
        self._call_roll((*self.form.slapped, chair))
        return None

    def go_on(self) -> Reply:
        if len(self.form.slapped) == 1:
            if not self.old.has_chairs:
                return Refusal(_("Who else is playing?"))
            lineup = self._with_one_slap()
            if len(lineup.players) not in self.allowed:
                return self.form.too_many_or_few()
            self._change(lineup)
        return super().go_on()

    def go_back(self) -> Reply:
        if self.form.slapped:
            self._call_roll(self.form.slapped[:-1])
            return None
        # Before the first game, a plain count is all that there is to remember.
        if self.form.has_counted and (self.old.after or self.old.has_chairs):
            self._change(self._counted(len(self.old.players)))
        return super().go_back()

    def _call_roll(self, slapped: tuple[int, ...]) -> None:
        self.form.slapped = slapped
        if len(slapped) > 1:
            self._change(self._seated(sorted(slapped), has_chairs=True))
        else:
            self._change(self._counted(self.form.count_before_slaps))

    def _with_one_slap(self) -> Lineup:
        """The remembered table, which has chairs, with whoever has slapped alone."""
        (chair,) = self.form.slapped
        if chair in self.old.by_chair:
            return self.old
        return self._seated(sorted([*self.old.by_chair, chair]), has_chairs=True)

    def _counted(self, count: int) -> Lineup:
        return self._seated(
            self.old.chairs_for(count), self.old.has_chairs and count == len(self.old.players)
        )

    def _change(self, lineup: Lineup) -> None:
        self.form.restorable = self.old
        self.form.next_game.change(lineup)

    def _seated(self, chairs: Sequence[int], has_chairs: bool) -> Lineup:
        known = self.old.by_chair | self.lineup.by_chair
        seats = {chair: known.get(chair) for chair in chairs}
        lineup = self.lineup.seated(seats, self.form.next_game.has_wins, reserved=self.old.players)
        return lineup._replace(has_chairs=has_chairs)

    def choices(self) -> list[Choice]:
        go_on, seats = self.next_choice(), self.seats_choice("a up")._replace(place="cross")
        if self.form.slapped:
            return [
                hint("b", UNDO_SIGN),
                go_on._replace(hint=self._what_ok_does()),
                *self.side_choices(seats),
            ]
        if self.form.options.has_seats:
            return [hint("", _("Slap to sit, or ▲▼")), go_on, *self.side_choices(seats)]
        return [hint("up/down"), go_on, *self.side_choices(seats, word=_("seats"))]

    def _what_ok_does(self) -> str:
        if len(self.form.slapped) > 1:
            return _("next")
        if not self.old.has_chairs:
            return ""
        count, old_count = len(self._with_one_slap().players), len(self.old.players)
        if count not in self.allowed:
            return _("The table is full")
        if count > old_count:
            return _("joins the other {count}", count=old_count)
        return _("the same {count}", count=count)

    def shortcuts(self) -> list[Choice]:
        is_one_slap = len(self.form.slapped) == 1
        shown = self._seated(self.form.slapped, has_chairs=True) if is_one_slap else self.lineup
        return [hint("up/down", _("change")), *seating_choices(self.form, shown)]

    def prompt(self) -> str:
        return _("Who is playing?")

    def view(self) -> View:
        slapped, count, title = self.form.slapped, len(self.lineup.players), _("How many wizards?")
        if slapped:
            return NumberView(_("Who else? Slap to sit!"), len(slapped), chairs=Chairs(slapped))
        if self.form.options.has_seats:
            return NumberView(title, count, chairs=Chairs(self.people.chairs or tuple(EDGES)))
        return NumberView(title, count, pictures=self.people.pictures)
