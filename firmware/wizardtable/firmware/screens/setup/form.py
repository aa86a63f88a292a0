"""The state that the pages of set-up share."""

from collections.abc import Mapping, Sequence

from wizardtable.engine import Match
from wizardtable.firmware.play.lineup import Lineup, Player
from wizardtable.firmware.play.naming import Naming
from wizardtable.firmware.play.next_game import NextGame
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.translation import _
from wizardtable.firmware.ui.game import Game
from wizardtable.firmware.ui.question import Asked, Question, WhoStarts
from wizardtable.firmware.ui.screen import Refusal

GAME_PAGE, PLAYERS_PAGE = 0, 1


class Form:
    """Where set-up has got to. The answers themselves are in `lineup`, which `next_game` holds."""

    page = GAME_PAGE
    # B closes set-up from this page. It is the one that set-up opened on, until the players leave that.
    exit_page = GAME_PAGE
    # Whether there is a game to go back to from there.
    has_game = False
    # The seat that is being given a handicap.
    selected: int | None = None
    # The seat that goes first.
    first = 0
    # The chairs slapped on the players page, in order, and the count of players before the first.
    slapped: tuple[int, ...] = ()
    count_before_slaps = 0
    # The table from before the players page changed it, so that B or counting back can restore it.
    restorable: Lineup | None = None
    # Whether up or down has changed the count since the page was turned.
    has_counted = False
    # Those who slapped an empty chair on the last page, in order.
    newcomers: tuple[Player, ...] = ()

    def __init__(
        self,
        games: Mapping[str, Game],
        next_game: NextGame,
        naming: Naming,
        options: PlayOptions,
        ui_clock: UiClock,
    ) -> None:
        self.games = games
        self.next_game = next_game
        self.naming = naming
        self.options = options
        self.ui_clock = ui_clock

    @property
    def lineup(self) -> Lineup:
        return self.next_game.lineup

    @property
    def game(self) -> Game:
        return self.games[self.lineup.game]

    @property
    def asked(self) -> Sequence[Asked]:
        return self.game.asks(self.options.has_seats)

    @property
    def picks_first(self) -> bool:
        return any(isinstance(one, WhoStarts) for one in self.asked)

    def match(self) -> Match:
        """A new match, as set up so far."""
        lineup = self.lineup
        answers = {one.key: one.answer(lineup) for one in self.asked if isinstance(one, Question)}
        return Match(lineup.game, lineup.people.names, chairs=lineup.people.chairs, **answers)

    def too_many_or_few(self) -> Refusal:
        allowed = self.game.rules.players
        return Refusal(_("{fewest} to {most} can play", fewest=allowed[0], most=allowed[-1]))

    def turn_to(self, page: int) -> None:
        self.page = page
        self.exit_page = GAME_PAGE
        self.selected = None
        self.forget_presses()
        self.first = self.options.randrange(len(self.lineup.players))

    def forget_presses(self) -> None:
        """Makes the slaps and counting so far final, so that B takes none of them back."""
        if self.slapped:
            self.restorable = None
        self.slapped, self.has_counted, self.newcomers = (), False, ()

    def reseat(self, seats: Mapping[int, Player | None]) -> None:
        """Puts these players at these chairs. Whoever was to go first still does, if they stay."""
        old = self.lineup.players
        lineup = self.lineup.seated(dict(sorted(seats.items())), self.next_game.has_wins)
        self.first = lineup.seat_of(old[self.first % len(old)].name) or 0
        self.restorable = None
        self.next_game.change(lineup._replace(has_chairs=True))
