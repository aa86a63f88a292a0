"""What a game gives the shared code, beyond its rules: a `Game`, and a `GameController`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from wizardtable.engine.played import Played
from wizardtable.engine.rules import Move, Rules, Setup
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.options import PlayOptions
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import LONG_AGO, Timer
from wizardtable.firmware.translation import N_
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.screen import Reply, Screen


class Extras(TypedDict, total=False):
    """What the scoreboard shows beyond the scores. Pictures are named as in the pages' pictures.svg."""

    # The picture in the middle, and the number on it.
    emblem: tuple[str, int | None]
    sentence: str
    # By seat: a few words, a badge's picture, and whether the player's card glows.
    remarks: Mapping[int, tuple[str, str, bool]]
    # False if nobody enters the scores.
    counting: bool
    clock: Mapping[str, object]
    # Said aloud once, when it first appears.
    alarm: str
    # True while another slap could still replace the last move, which is not announced until then.
    may_change: bool


class Report(NamedTuple):
    """A big moment on the scoreboard: words to say aloud, and a row of pictures, each with a label."""

    words: str = ""
    pictures: Sequence[tuple[str, str]] = ()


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
        """A new screen for the game as it stands."""

    @abstractmethod
    def correct(self) -> Reply:
        """Opens the screen that corrects the scores, or refuses."""

    def after_move(self, move: Move) -> Reply:
        """Called once a move, an undo or a redo has been stored. It usually replies with a tune."""
        return None

    def intercept(self, button: str) -> Reply:
        """Sees each press before the screen. After any reply but None, even [], the screen never gets it."""
        return None

    def after_press(self, button: str) -> None:
        """Called when the game's own screen has accepted a press."""
        if button != "b":
            self.undos_in_a_row = 0

    def on_covered(self, overlays: Sequence[Screen]) -> None:
        """Called after every reply, with the screens that now cover the game's own, such as the menu."""
        return

    def timers(self) -> Iterable[Timer]:
        """Like `Screen.timers`, but they run even while the game's own screen is covered."""
        return ()

    def mend(self, played: Played) -> Reply:
        """Replies to OK on this move's line in the log. Listing calls it too, so it must change nothing."""
        return None

    def entered_with(self, played: Played) -> range:
        """The numbers of all moves that one OK entered with this one. B and Redo treat them as one step."""
        return range(played.number, played.number + 1)

    @property
    def busy_until(self) -> int:
        """When the game was last active without a press, as when its clock runs. This keeps the panel on."""
        return LONG_AGO

    def extras(self) -> Extras:
        """What the scoreboard shows of this game beyond the scores."""
        return {}


class Game(NamedTuple):
    """One kind of game. Its folder gives this as `GAME`. Its functions are safe on any thread.

    Its texts are marked with `N_`, and its functions return words that are translated already.
    """

    rules: Rules
    title: str
    picture: str
    # Takes a score, and names what it counts, such as "lives".
    unit: Callable[[int], str]
    # Takes a state that is not over, and says in a sentence what the table is waiting for.
    describe: Callable[[Any], str]
    controller: Callable[["Game", CurrentGame, UiClock, PlayOptions], GameController]
    # Takes whether the players have seat buttons.
    questions: Callable[[bool], Sequence[Question]]
    # Takes the opening state, and returns the instructions for dealing.
    how_to_deal: Callable[[Any], str]
    # Each page is a heading and a text.
    help_pages: Sequence[tuple[str, str]]
    # Takes a move and the players' names. Returns its lines in the log, or "" if it has none.
    log_line: Callable[[Played, Sequence[str]], str]
    # Takes a move and the names. Names the step that was undone or redone, in two short lines at most.
    name_step: Callable[[Played, Sequence[str]], str]
    # The menu's entry for `GameController.correct`.
    correction_title: str
    # For the list of recent games, if the title is long.
    short_title: str = ""
    # The headings of the scoreboard's chart, and of the rules' `feat` in the hall of fame.
    chart_title: str = N_("scores so far")
    feat_title: str = ""
    # Makes the move by which a seat leaves. None if nobody may leave.
    leave: Callable[[int], Move] | None = None
    # The notice that says what to do with a leaver's cards.
    after_leaving: str = ""
    # Takes the controller, and replies to the menu's "End this game". None if the game has no such entry.
    end_early: Callable[[Any], Reply] | None = None
    # False for a set-up in which nobody enters the score.
    has_scores: Callable[[Setup], bool] = lambda setup: True
    # For Settings: the title of each house rule, by its key for `PlayOptions`.
    house_rules: Mapping[str, str] = {}
    # Whether set-up picks who goes first.
    takes_turns: bool = False
    # Takes a move and the players, and returns the scoreboard's big moment. The scoreboard adds who won.
    report: Callable[[Played, People], Report] = lambda *_: Report()
