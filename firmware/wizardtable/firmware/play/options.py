"""How this table plays, beyond a game's set-up. It can change in the middle of a game."""

from collections.abc import Callable

from wizardtable.firmware.play.settings_store import SettingsStore
from wizardtable.firmware.sharing import Level, ShareSwitch
from wizardtable.hardware.boards import Board


class PlayOptions:
    """Tells the screens whether there are seat buttons and which house rules are on, and draws lots."""

    def __init__(
        self,
        board: Board,
        share: ShareSwitch | None,
        settings_store: SettingsStore,
        randrange: Callable[[int], int],
    ) -> None:
        # Works like random.randrange. `press` gives one that is repeatable.
        self.randrange = randrange
        self._board, self._share, self._settings_store = board, share, settings_store

    @property
    def has_seats(self) -> bool:
        """Whether players can slap, on the board's own buttons or on their phones."""
        share = self._share
        return self._board.has_seats or bool(share and share.is_on and share.level >= Level.SEATS)

    def is_on(self, house_rule: str) -> bool:
        return self._settings_store.settings.lineup.answers.get(house_rule) == "on"

    def switch(self, house_rule: str) -> None:
        """Switches a house rule on or off. It is stored among set-up's answers, as in every release."""
        settings = self._settings_store.settings
        answers = {**settings.lineup.answers, house_rule: "off" if self.is_on(house_rule) else "on"}
        self._settings_store.save(settings._replace(lineup=settings.lineup._replace(answers=answers)))
