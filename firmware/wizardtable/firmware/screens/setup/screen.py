"""Set-up as one screen, which hands each press to the page that it is on."""

from collections.abc import Callable, Mapping
from functools import partial

from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.setup.form import Form
from wizardtable.firmware.screens.setup.pages import Ask, Dealing, Page, PickGame, Ready
from wizardtable.firmware.screens.setup.players_page import PickPlayers
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.question import Deal, Question
from wizardtable.firmware.ui.screen import Reply, Screen
from wizardtable.firmware.ui.views import View


class SetupScreen(Form, Screen):
    """Set-up, filled in as it was last left. A rematch opens on the last page."""

    is_setup = pauses_clock = True

    def __init__(
        self,
        games: Mapping[str, Game],
        next_game: NextGame,
        naming: Naming,
        options: PlayOptions,
        ui_clock: UiClock,
        has_game: bool,
        is_rematch: bool,
    ) -> None:
        super().__init__(games, next_game, naming, options, ui_clock)
        self.has_game = has_game
        if is_rematch:
            self.page = self.exit_page = self._pages().index(Ready)
            self.first = options.randrange(len(self.lineup.players))

    def _pages(self) -> list[Callable[[Form], Page]]:
        asked = self.asked
        questions = [partial(Ask, question=question) for question in asked if isinstance(question, Question)]
        deals = [partial(Dealing, deal=deal) for deal in asked if isinstance(deal, Deal)]
        return [PickGame, PickPlayers, *questions, *deals, Ready]

    def _page(self) -> Page:
        return self._pages()[self.page](self)

    @property
    def seating(self) -> People | None:
        return self._page().seating

    @property
    def seats_newcomers(self) -> bool:
        return self._page().seats_newcomers

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return self._page().press(button, is_repeat)

    def choices(self) -> list[Choice]:
        return self._page().choices()

    def shortcuts(self) -> list[Choice]:
        return self._page().shortcuts()

    def prompt(self) -> str:
        return self._page().prompt()

    def view(self) -> View:
        return self._page().view()
