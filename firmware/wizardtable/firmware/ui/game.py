"""What a game gives the shared code, beyond its rules: a `Game`, and a `GameController`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move, Rules, Setup
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.events import shared_events
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import Timer
from wizardtable.firmware.translation import ngettext
from wizardtable.firmware.ui.actions import ShowMoments
from wizardtable.firmware.ui.announcements import DYING, Report, announcements, who_went_out
from wizardtable.firmware.ui.choices import Choice
from wizardtable.firmware.ui.question import Asked
from wizardtable.firmware.ui.screen import Destination, Reply, Screen


class Extras(TypedDict, total=False):
    """What the scoreboard shows beyond the scores. Pictures are named as in the pages' pictures.svg."""

    # The picture in the middle, and the number on it.
    emblem: tuple[str, int | None]
    sentence: str
    # Replaces that sentence before the first move, and is said aloud.
    opening: str
    # By seat: a few words, a badge's picture, and whether the player's card glows.
    remarks: Mapping[int, tuple[str, str, bool]]
    clock: Mapping[str, object]
    # Said aloud once, when it first appears.
    alarm: str
    # True while another slap could still replace the last move, which is not announced until then.
    may_change: bool


class GameController(ABC):
    """Picks the screen for the game in play, and holds the state that must outlive that screen.

    There is one for each game that is started or reopened, whereas its screen is replaced after every move.
    """

    undos_in_a_row = 0

    def __init__(
        self, game: "Game", current_game: CurrentGame, ui_clock: UiClock, options: PlayOptions
    ) -> None:
        self.game = game
        self.current_game = current_game
        self.ui_clock = ui_clock
        self.options = options

    @abstractmethod
    def screen(self) -> Screen:
        """A new screen for the game as it stands. Not called once the game is over."""

    def own_choices(self) -> Mapping[Destination, Choice]:
        """The game's own rows for the menu: one to CORRECT the scores, or any in place of its LOG or END."""
        return {}

    def after_move(self, move: Move) -> Reply:
        """Called once a move, an undo or a redo has been stored. By default, shows who is out or has won."""
        last = self.current_game.match.last
        if last is None or move != last.move:
            return None
        return ShowMoments(announcements(self.current_game.people, shared_events(last), DYING))

    def intercept(self, button: str) -> Reply:
        """Sees each press before the screen. After any reply but None, even [], the screen never gets it."""
        return None

    def after_reply(self, overlays: Sequence[Screen]) -> None:
        """Called after every reply, with the screens that now cover the game's own, such as the menu."""
        return

    def timers(self) -> Iterable[Timer]:
        """Like `Screen.timers`, but they run even while the game's own screen is covered."""
        return ()

    def extras(self) -> Extras:
        """What the scoreboard shows of this game beyond the scores."""
        return {}


# Takes a move and the players' names, and returns words.
Wording = Callable[[Played, Sequence[str]], str]


class Game(NamedTuple):
    """One kind of game. Its folder gives this as `GAME`. Its functions are safe on any thread.

    Its texts are marked with `N_`, and its functions return words that are translated already. They are
    never asked to word `leave` or `winner`.
    """

    rules: Rules
    title: str
    picture: str
    controller: Callable[["Game", CurrentGame, UiClock, PlayOptions], GameController]
    # Takes whether the players have seat buttons.
    asks: Callable[[bool], Sequence[Asked]]
    # Each page is a heading and a text.
    help_pages: Sequence[tuple[str, str]]
    # A move's lines in the log, or "" if it has none.
    log_line: Wording
    # Names a step that was undone or redone, in two short lines at most. By default, its line in the log.
    name_step: Wording | None = None
    # Takes a score, and gives the word that follows it.
    unit: Callable[[int], str] = lambda count: ngettext("life", "lives", count)
    # Takes a move and the players, and returns the scoreboard's big moment. The scoreboard adds who won.
    report: Callable[[Played, People], Report] = who_went_out
    # For the list of recent games, if the title is long.
    short_title: str = ""
    # The heading of the rules' `feat` in the hall of fame.
    feat_title: str = ""
    # False for a set-up in which nobody enters the score.
    has_scores: Callable[[Setup], bool] = lambda setup: True
