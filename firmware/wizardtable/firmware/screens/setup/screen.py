"""Set-up as one screen, which hands each press to the page that it is on."""

from wizardtable.engine.rules import Setup
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.screens.setup.pages import Ask, Deal, Page, PickGame, Ready
from wizardtable.firmware.screens.setup.players_page import PickPlayers
from wizardtable.firmware.ui.screen import Reply, Screen
from wizardtable.firmware.ui.views import View


class SetupScreen(Form, Screen):
    """Its lineup starts as the `last` game was set up."""

    is_setup = pauses_clock = True
    last: Setup | None = None

    def after(self, last: Setup | None, rematch: bool = False) -> "SetupScreen":
        self.last, self.goes_on = last, rematch
        if last and rematch:
            self.page = self.opened_on = len(self.games[last.game].questions(self.board)) + 3
            self.first = self._randrange(len(last.names))
        return self

    def on_open(self) -> Reply:
        return self.settings_store.settings.lineup_after(self.last)

    def _page(self) -> Page:
        asks = (Ask(self, one) for one in self.questions)
        return [PickGame(self), PickPlayers(self), *asks, Deal(self), Ready(self)][self.page]

    def press(self, button: str, held: bool = False) -> Reply:
        if button == "b" and self.page == self.opened_on and not self.last:
            return self._page().refuse()
        return self._page().press(button, held)

    def view(self) -> View:
        return self._page().view()
