"""The game in play, as screens and pages read it."""

from collections.abc import Mapping
from typing import Any

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.names import name_key
from wizardtable.engine.rules import UNDO, Move
from wizardtable.firmware.play.people import People
from wizardtable.firmware.storage.notes import read_note

# The note that holds the seat of whoever goes first.
FIRST_PLAYER = "first"
# The wins of the series before this game, by name; and what is half entered on screen.
WINS, ENTRY = "wins", "entry"
# A word and its numbers, or nothing.
PartialEntry = tuple[Any, ...]


class CurrentGame:
    """A match, with what the device knows beyond its record. Only the `GameRecorder` changes it."""

    def __init__(self, match: Match, notes: Mapping[str, Any], game_id: int, now: int, resumed: bool) -> None:
        self.match = match
        self.notes = dict(notes)
        self.game_id = game_id
        self.changed_at = now
        self.resumed = resumed

    @property
    def people(self) -> People:
        return People.of(self.match.setup)

    @property
    def first(self) -> int:
        return self.number(FIRST_PLAYER) % len(self.match.setup.names)

    @property
    def follows_undo(self) -> bool:
        return self.match.entries[-1:] == [UNDO]

    @property
    def earlier_wins(self) -> dict[str, int]:
        wins = self.notes.get(WINS)
        return {name: read_note(wins, name, 0) for name in wins} if isinstance(wins, dict) else {}

    @property
    def tally(self) -> dict[str, int]:
        """The wins of the series so far, with those of anybody who has left the table."""
        wins, state = self.earlier_wins, self.match.state
        for name in (name_key(state.names[seat]) for seat in state.winners):
            wins[name] = wins.get(name, 0) + 1
        return wins

    @property
    def wins(self) -> tuple[int, ...]:
        tally = self.tally
        return tuple(tally.get(name_key(name), 0) for name in self.people.names)

    @property
    def entry(self) -> PartialEntry:
        """What was being entered, unless the game has moved on since."""
        match self.notes.get(ENTRY):
            case [int(after), str(word), *numbers] if after == len(self.match.entries):
                return (word, *(one for one in numbers if type(one) is int))
        return ()

    def number(self, note: str, default: int = 0) -> int:
        return read_note(self.notes, note, default)

    def can_play(self, move: Move) -> bool:
        try:
            self.match.attempt(move)
        except IllegalMove:
            return False
        return True
