"""The log of the game in play."""

from collections.abc import Iterator, Sequence
from itertools import islice

from wizardtable.engine import Match
from wizardtable.engine.played import Played
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.steps import as_told, read_steps
from wizardtable.firmware.screens.dialogs import ListScreen, Row
from wizardtable.firmware.screens.telling import log_line
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.storage.history import is_unplayed
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.game import Game, GameController
from wizardtable.firmware.ui.screen import Refusal, Reply, back
from wizardtable.firmware.ui.views import ListView, PageView, View
from wizardtable.firmware.ui.words import display_names

# How many rows are made beyond the cursor. It is more than any panel or page shows at once.
_READ_AHEAD = 24


def log_lines(game: Game, stored: StoredGame, match: Match) -> Iterator[tuple[str, Played]]:
    """Yields each line of the log with its move, newest first."""
    names = display_names(People.of(match.setup))
    for played in as_told(None if is_unplayed(stored, match) else match.last, read_steps(stored.notes)):
        for line in log_line(game, played, names).splitlines():
            yield line, played


class Log(ListScreen):
    """Lists the rounds. Rows are made just ahead of the cursor, so that a long game's log opens at once."""

    def __init__(self, controller: GameController) -> None:
        self.controller = controller
        game = controller.current_game
        self._unread = log_lines(controller.game, game.stored, game.match)
        self._rows: list[Row] = []

    def rows(self) -> Sequence[Row]:
        more = islice(self._unread, max(0, self.cursor + _READ_AHEAD - len(self._rows)))
        self._rows += (self.row(line, played) for line, played in more)
        return self._rows

    def row(self, line: str, played: Played) -> Row:
        return Row(line)

    def on_up_down(self, step: int, is_repeat: bool) -> Reply:
        if not 0 <= self.cursor - step < len(self.rows()):
            return Refusal(_("That is all"))
        return super().on_up_down(step, is_repeat)

    def choices(self) -> list[Choice]:
        return super().choices() if self.rows() else [back()]

    def view(self) -> View:
        title = _("Log, {count} back", count=self.cursor) if self.cursor else _("Log, newest first")
        if not self.rows():
            return PageView(title, _("Nothing has happened yet"))
        return ListView(title, self._rows, self.cursor, self.first)
