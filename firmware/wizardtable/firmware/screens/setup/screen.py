"""Set-up as one screen, which hands each press to the page that it is on."""

from collections.abc import Callable, Mapping
from functools import partial

from wizardtable.engine.rules import Setup
from wizardtable.firmware.play.settings_store import SettingsReader
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.screens.setup.form import Form, RandRange
from wizardtable.firmware.screens.setup.pages import Ask, Deal, Page, PickGame, Ready
from wizardtable.firmware.screens.setup.players_page import PickPlayers
from wizardtable.firmware.ui.actions import SetLineup
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.screen import Reply, Screen
from wizardtable.firmware.ui.views import View
from wizardtable.hardware.boards import Board


class SetupScreen(Form, Screen):
    """It is filled in as the last game was set up. A rematch opens on the last page."""

    is_setup = pauses_clock = True

    def __init__(
        self,
        games: Mapping[str, Game],
        settings_store: SettingsReader,
        board: Board,
        ui_clock: UiClock,
        randrange: RandRange,
        last_setup: Setup | None,
        is_rematch: bool,
    ) -> None:
        super().__init__(games, settings_store, board, ui_clock, randrange, is_rematch)
        self._last_setup = last_setup
        if last_setup and is_rematch:
            self.page = self.exit_page = self._pages(games[last_setup.game]).index(Ready)
            self.first = randrange(len(last_setup.names))

    def on_open(self) -> Reply:
        return SetLineup(self.settings_store.settings.lineup_after(self._last_setup))

    def _pages(self, game: Game) -> list[Callable[[Form], Page]]:
        questions = [partial(Ask, question=question) for question in game.questions(self.board)]
        return [PickGame, PickPlayers, *questions, Deal, Ready]

    def _page(self) -> Page:
        return self._pages(self.game)[self.page](self)

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        has_game_to_go_back_to = self._last_setup is not None
        if button == "b" and self.page == self.exit_page and not has_game_to_go_back_to:
            return self._page().refuse()
        return self._page().press(button, is_repeat)

    def view(self) -> View:
        return self._page().view()
