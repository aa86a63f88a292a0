"""Set-up's players page. Each player slaps a chair to sit down, or up and down just count them."""

from wizardtable.firmware.play.people import EDGES
from wizardtable.firmware.screens.cross import Choice
from wizardtable.firmware.screens.setup.pages import Page
from wizardtable.firmware.ui.actions import SetLineup
from wizardtable.firmware.ui.screen import Reply
from wizardtable.firmware.ui.setup_views import Chairs, NumberView
from wizardtable.firmware.ui.views import View


class PickPlayers(Page):
    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        players = self.lineup.players + step
        if players not in self.form.game.rules.players:
            return self.form.too_many_or_few()
        self.form.slapped = ()
        return SetLineup(self.lineup.with_count(players))

    def on_slap(self, chair: int) -> Reply:
        form = self.form
        if chair in form.slapped:
            return None
        if len(form.slapped) == form.game.rules.players[-1]:
            return form.too_many_or_few()
        if not form.slapped:
            form.before_slaps = self.lineup
        return self._seat((*form.slapped, chair))

    def on_b(self) -> Reply:
        return self._seat(self.form.slapped[:-1]) if self.form.slapped else super().on_b()

    def _seat(self, slapped: tuple[int, ...]) -> SetLineup:
        self.form.slapped = slapped
        before = self.form.before_slaps._replace(names=self.lineup.names)
        if not slapped:
            return SetLineup(before)
        if len(slapped) > 1:
            return SetLineup(before.reseated({chair: chair for chair in slapped}))
        # Until a second chair is slapped, the first one's number is taken as the number of players.
        count = slapped[0] if slapped[0] in self.form.game.rules.players else before.players
        return SetLineup(before.with_count(count))

    def choices(self) -> dict[str, Choice]:
        return {"up": self.seats, **super().choices()}

    def view(self) -> View:
        slapped, lineup = self.form.slapped, self.lineup
        title = "Who else? Slap to sit!" if slapped else "How many wizards?"
        if self.form.board.has_seats:
            keys = "Ⓑ↶    Ⓞ next" if slapped else "Slap to sit, or ▲▼   Ⓞ next"
            chairs = Chairs(slapped or lineup.chairs or tuple(EDGES))
            return NumberView(title, lineup.players, keys, chairs=chairs)
        return NumberView(title, lineup.players, "▲▼   Ⓐ seats   Ⓞ next", pictures=self.people.pictures)
