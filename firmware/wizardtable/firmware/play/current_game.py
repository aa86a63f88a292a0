"""The game in play, as screens and pages read it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import UNDO, Move, State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.score import Score
from wizardtable.firmware.storage.gamefile import id_of, uid_of
from wizardtable.firmware.storage.notes import OPENING, SERIES, read_note, read_wins, read_word, scoring_seats

# Keys of notes, which are values stored with a game that are not moves. docs/storage.md lists them all.
FIRST_PLAYER = "first"
USUAL = "usual"


def who_has_left(state: State, last: Played | None) -> frozenset[int]:
    """The seats that are out because their players left. `last` led to `state`."""
    unexplained, left = set(range(len(state.names))) - set(state.playing), set()
    for played in newest_first(last):
        if not unexplained:
            break
        went_out = unexplained.intersection(played.before.playing)
        unexplained -= went_out
        if played.move.word == "leave":
            left |= went_out
    return frozenset(left)


class CurrentGame:
    """The engine's `Match`, with its notes and its id. Only the `GameRecorder` changes it."""

    def __init__(self, match: Match, notes: Mapping[str, Any], file: str, now: int, resumed: bool) -> None:
        self.match = match
        self.people = People.of(match.setup)
        self.notes = dict(notes)
        self.game_id, self.uid = id_of(file), uid_of(file)
        # The `series` note for a game that follows this one.
        self.series = read_word(notes, SERIES) or self.uid
        # The score of the rest of its series, or None while that is being read.
        self.other_games: Score | None = Score()
        # Whether it came from the store, and not from set-up.
        self.resumed = resumed
        # Goes up whenever moves are added.
        self.revision = 0
        # When the players last made a move, and whether that was an undo.
        self.changed_at = now
        self.follows_undo = match.entries[-1:] == [UNDO]
        self.has_left = who_has_left(match.state, match.last)

    @property
    def first(self) -> int:
        """The seat that goes first."""
        return self.number_note(FIRST_PLAYER) % len(self.match.setup.names)

    @property
    def opening(self) -> Counter[str]:
        """Wins of this series whose games were gone before the upgrade to format 4."""
        return read_wins(self.notes, OPENING)

    @property
    def all_games(self) -> Score:
        """`other_games` and this one."""
        scored = scoring_seats(self.match, self.notes)
        names = self.people.names
        return (self.other_games or Score()).with_game(names, [names[seat] for seat in scored])

    @property
    def score(self) -> Score:
        return self.all_games.with_opening(self.opening)

    @property
    def wins(self) -> tuple[int, ...] | None:
        """The score by seat, or None until it is counted."""
        return None if self.other_games is None else tuple(map(self.score.wins_of, self.people.names))

    def number_note(self, key: str, default: int = 0) -> int:
        return read_note(self.notes, key, default)

    def can_play(self, move: Move) -> bool:
        try:
            self.match.attempt(move)
        except IllegalMove:
            return False
        return True
