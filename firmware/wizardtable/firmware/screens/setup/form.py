"""What the pages of set-up share."""

from collections.abc import Callable, Mapping, Sequence

from wizardtable.engine import Match
from wizardtable.firmware.play.settings import Lineup
from wizardtable.firmware.play.settings_store import SettingsReader
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.revertible import Revertible, RevertibleField
from wizardtable.firmware.ui.screen import Refusal
from wizardtable.hardware.boards import Board

# Picks a whole number below the one given.
RandRange = Callable[[int], int]
GAME, PLAYERS = 0, 1


class Form(Revertible):
    """Where set-up has got to. The answers themselves are in the memory's lineup."""

    # Whether the game will be the next of a series.
    goes_on = False
    page = RevertibleField(GAME)
    # B closes set-up from the page it was opened on, unless the players have since been to others.
    opened_on = RevertibleField(GAME)
    # The seat being given a handicap, and who goes first.
    selected = RevertibleField[int | None](None)
    first = RevertibleField(0)
    # Who has slapped on the players page, in order, and the lineup from before the first.
    slapped = RevertibleField[tuple[int, ...]](())
    before_slaps = RevertibleField(Lineup())

    def __init__(
        self,
        games: Mapping[str, Game],
        settings_store: SettingsReader,
        board: Board,
        ui_clock: UiClock,
        randrange: RandRange,
    ) -> None:
        self.games = games
        self.settings_store = settings_store
        self.board = board
        self.ui_clock = ui_clock
        self._randrange = randrange

    @property
    def lineup(self) -> Lineup:
        return self.settings_store.lineup

    @property
    def game(self) -> Game:
        return self.games[self.lineup.game]

    @property
    def questions(self) -> Sequence[Question]:
        return self.game.questions(self.board)

    def match(self) -> Match:
        lineup, options = self.lineup, self.game.rules.options
        answers = {one.key: one.answer(lineup) for one in self.questions if one.key in options}
        return Match(lineup.game, lineup.people.names, chairs=lineup.chairs, **answers)

    def too_many_or_few(self) -> Refusal:
        allowed = self.game.rules.players
        return Refusal(f"{allowed[0]} to {allowed[-1]} can play")

    def turn_to(self, page: int) -> None:
        self.page, self.selected, self.opened_on, self.slapped = page, None, GAME, ()
        self.first = self._randrange(self.lineup.players)
