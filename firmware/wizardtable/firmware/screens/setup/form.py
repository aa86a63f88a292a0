"""The state that the pages of set-up share."""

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

# Works like random.randrange. `press` gives one that is repeatable.
RandRange = Callable[[int], int]
GAME_PAGE, PLAYERS_PAGE = 0, 1


class Form(Revertible):
    """Where set-up has got to. The answers themselves are in `lineup`, which `SetLineup` changes."""

    page = RevertibleField(GAME_PAGE)
    # B closes set-up from this page. It is the one that set-up opened on, until the players leave that.
    exit_page = RevertibleField(GAME_PAGE)
    # The seat that is being given a handicap.
    selected = RevertibleField[int | None](None)
    # The seat that goes first.
    first = RevertibleField(0)
    # The chairs slapped on the players page, in order, and the lineup from before the first of them.
    slapped = RevertibleField[tuple[int, ...]](())
    before_slaps = RevertibleField(Lineup())

    def __init__(
        self,
        games: Mapping[str, Game],
        settings_store: SettingsReader,
        board: Board,
        ui_clock: UiClock,
        randrange: RandRange,
        is_rematch: bool,
    ) -> None:
        self.games = games
        self.settings_store = settings_store
        self.board = board
        self.ui_clock = ui_clock
        self._randrange = randrange
        self.is_rematch = is_rematch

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
        """A new match, as set up so far."""
        lineup, options = self.lineup, self.game.rules.options
        answers = {
            question.key: question.answer(lineup) for question in self.questions if question.key in options
        }
        return Match(lineup.game, lineup.people.names, chairs=lineup.chairs, **answers)

    def too_many_or_few(self) -> Refusal:
        allowed = self.game.rules.players
        return Refusal(f"{allowed[0]} to {allowed[-1]} can play")

    def turn_to(self, page: int) -> None:
        self.page = page
        self.exit_page = GAME_PAGE
        self.selected = None
        self.slapped = ()
        self.first = self._randrange(self.lineup.players)
