"""Set-up's players page: a plain count, or a roll call of slaps."""

from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.play.settings import Lineup
from wizardtable.firmware.screens.cross import Choice
from wizardtable.firmware.screens.setup.pages import Page
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.views import Chairs, NumberView, View


class PickPlayers(Page):
    def on_up_down(self, step: int, held: bool) -> Reply:
        players = self.lineup.players + step
        if players not in self.form.game.rules.players:
            return self.form.too_many_or_few()
        self.form.slapped = ()
        return self.lineup.counting(players)

    def on_slap(self, chair: int) -> Reply:
        form = self.form
        if chair in form.slapped:
            return None
        if len(form.slapped) == form.game.rules.players[-1]:
            return form.too_many_or_few()
        if not form.slapped:
            form.before_slaps = self.lineup
        return self._call((*form.slapped, chair))

    def on_b(self) -> Reply:
        return self._call(self.form.slapped[:-1]) if self.form.slapped else super().on_b()

    def _call(self, slapped: tuple[int, ...]) -> Lineup:
        self.form.slapped, before = slapped, self.form.before_slaps._replace(names=self.lineup.names)
        if len(slapped) > 1:
            return before.seating({chair: chair for chair in slapped})
        if not slapped:
            return before
        # One slap alone is a count.
        return before.counting(slapped[0] if slapped[0] in self.form.game.rules.players else before.players)

    def choices(self) -> dict[str, Choice]:
        return {"up": self.seats, **super().choices()}

    def view(self) -> View:
        slapped, lineup = self.form.slapped, self.lineup
        title = "Who else? Slap to sit!" if slapped else "How many wizards?"
        if self.form.board.has_seats:
            keys = "Ⓑ↶    Ⓞ next" if slapped else "Slap to sit, or ▲▼   Ⓞ next"
            return NumberView(
                title, lineup.players, keys, chairs=Chairs(slapped or lineup.chairs or tuple(EDGES))
            )
        return NumberView(title, lineup.players, "▲▼   Ⓐ seats   Ⓞ next", pictures=self.people.pictures)
