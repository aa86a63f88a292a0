"""All that shared code asks of a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from wizardtable.engine.match import Played
from wizardtable.engine.rules import Move, Rules, Setup
from wizardtable.firmware.play.current_game import CurrentGame
from wizardtable.firmware.play.ui_clock import UiClock
from wizardtable.firmware.timing import LONG_AGO, NEVER
from wizardtable.firmware.ui.question import Question
from wizardtable.firmware.ui.revertible import Revertible, RevertibleField
from wizardtable.firmware.ui.screen import Reply, Screen
from wizardtable.hardware.boards import Board


class Extras(TypedDict, total=False):
    """What the scoreboard shows beyond the scores. Pictures are named as in the pages' pictures.svg."""

    emblem: tuple[str, int | None]
    sentence: str
    # By seat: a few words, a badge, and whether the card glows.
    remarks: Mapping[int, tuple[str, str, bool]]
    counting: bool
    clock: Mapping[str, object]


class GameController(Revertible, ABC):
    """Runs one match between its screens: picks the screen, and keeps what outlasts a move."""

    undos_in_a_row = RevertibleField(0)

    def __init__(self, game: "Game", current_game: CurrentGame, ui_clock: UiClock, board: Board) -> None:
        self.game = game
        self.current_game = current_game
        self.ui_clock = ui_clock
        self.board = board

    @abstractmethod
    def screen(self) -> Screen:
        """A new screen for the game as it stands."""

    @abstractmethod
    def correct(self) -> Reply:
        """The way to put the numbers right."""

    def moved(self, move: Move) -> Reply:
        """Called after each entry, undo and redo included."""
        return None

    def intercept(self, button: str) -> Reply:
        """Sees every press first. Only with None does the screen get it."""
        return None

    def tick(self, over: Sequence[Screen]) -> Reply:
        """`over` are the screens that lie on the game's own. None means that nothing changed."""
        return None

    def mend(self, played: Played) -> Reply:
        """What OK does on this move's line in the log, if anything. It must change nothing."""
        return None

    def restore(self, word: str, numbers: Sequence[int]) -> Reply:
        """After a restart, opens the screen whose `entry` this was."""
        return None

    def wakes_at(self) -> int:
        return NEVER

    @property
    def busy_until(self) -> int:
        """The last moment at which the game was active without a press, which keeps the panel awake."""
        return LONG_AGO

    def extras(self) -> Extras:
        return {}


class Game(NamedTuple):
    """A game's folder gives one of these as `GAME`. Its functions are safe on any thread."""

    rules: Rules
    picture: str
    controller: Callable[["Game", CurrentGame, UiClock, Board], GameController]
    questions: Callable[[Board], Sequence[Question]]
    how_to_deal: Callable[[Any], str]
    help_pages: Sequence[tuple[str, str]]
    # Given the players' names: its lines in the log, or "" for a move that needs none.
    log_line: Callable[[Played, Sequence[str]], str]
    # Likewise two short lines at most, for what was undone or redone.
    name_step: Callable[[Played, Sequence[str]], str]
    # The menu's entry for `GameController.correct`.
    correction_title: str
    # The move by which a seat leaves, if anybody may.
    leave: Callable[[int], Move] | None = None
    # What to do with their cards.
    after_leaving: str = ""
    # The way to stop before the end, if there is one.
    end_early: Callable[[Any], Reply] | None = None
    # False for a set-up in which nobody enters the score.
    has_scores: Callable[[Setup], bool] = lambda setup: True
    # Whether set-up picks who goes first.
    takes_turns: bool = False
