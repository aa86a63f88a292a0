"""Builds the screens that all games share, handing each the few things that it needs."""

from collections.abc import Callable
from typing import NamedTuple

from wizardtable.firmware.device.dispatcher import Dispatcher
from wizardtable.firmware.games.registry import GAMES
from wizardtable.firmware.storage.store import Store
from wizardtable.firmware.ui.screen import Destination, Refusal, Reply
from wizardtable.firmware.ui.sharing import Sharing


class ScreenFactory(NamedTuple):
    """Each screen is imported when it is first wanted, so that starting pays only for the one on show."""

    dispatcher: Dispatcher
    store: Store
    randrange: Callable[[int], int]
    share: Callable[[], Sharing | None]
    power_off: Callable[[], str]

    def open(self, place: Destination, in_setup: bool) -> Reply:
        controller, settings_store, ui_clock = (
            self.dispatcher.controller,
            self.dispatcher.settings_store,
            self.dispatcher.ui_clock,
        )
        if place in (Destination.NEW_GAME, Destination.REMATCH):
            from wizardtable.firmware.screens.setup.screen import SetupScreen

            screen = SetupScreen(GAMES, settings_store, self.dispatcher.board, ui_clock, self.randrange)
            return screen.after(
                controller.current_game.match.setup if controller else None,
                rematch=place is Destination.REMATCH,
            )
        if place is Destination.MENU:
            from wizardtable.firmware.screens.menu import Menu

            return (
                Menu(controller.game, controller)
                if controller and not in_setup
                else Menu(GAMES[settings_store.lineup.game], None)
            )
        if place is Destination.LOG and controller:
            from wizardtable.firmware.screens.log import Log

            return Log(controller)
        if place is Destination.SETTINGS:
            from wizardtable.firmware.screens.preferences import Preferences

            return Preferences(settings_store)
        if place is Destination.HISTORY:
            from wizardtable.firmware.screens.history import History

            return History(self.store, GAMES)
        if place is Destination.SHARE and (share := self.share()):
            from wizardtable.firmware.screens.share import ShareScreen

            return ShareScreen(ui_clock, share)
        if place is Destination.POWER_OFF:
            from wizardtable.firmware.screens.power import AskToPowerOff

            return AskToPowerOff(ui_clock, self.store, self.power_off)
        return Refusal("Not on this device")
