"""Welcome back: the first screen when the program starts with a game stored."""

from wizardtable.firmware.screens.play import GameScreen
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.screen import CLOSE, Destination, Reply
from wizardtable.firmware.ui.views import News, View


class WelcomeBack(GameScreen):
    """Shows which game it is and who is playing. Any button but A goes on with it."""

    def passes_through(self, button: str) -> bool:
        return button not in ("ok", "a", "b")

    def press(self, button: str, is_repeat: bool = False) -> Reply:
        return self.choose("ok" if button == "b" else button)

    def choices(self) -> list[Choice]:
        new_game: Reply = [Destination.NEW_GAME, Destination.NEW_SERIES]
        return [
            Choice(_("Go on"), "ok", lambda: CLOSE, "start", _("go on")),
            Choice(_("New game"), "a", lambda: new_game, "new", _("new game")),
        ]

    def prompt(self) -> str:
        return _("Welcome back to {game}!", game=_(self.controller.game.title))

    def view(self) -> View:
        game = self.controller.game
        # The round view has no room for names, and after a week nobody knows whose number is whose.
        return self.table(News(game.picture, _(game.title)))._replace(is_upright=True)
