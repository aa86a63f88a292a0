"""The game in play, as screens and pages read it."""

from collections.abc import Mapping
from typing import Any

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.names import name_key
from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import UNDO, Move, State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.storage.gamefile import id_of, uid_of
from wizardtable.firmware.storage.notes import SERIES, WINS, read_note, read_word

# Keys of notes, which are values stored with a game that are not moves. docs/storage.md lists them all.
FIRST_PLAYER = "first"
PARTIAL_ENTRY = "entry"
FIXES = "fixes"
# A move that is half entered on screen: its word, then the numbers so far. Empty if there is none.
PartialEntry = tuple[Any, ...]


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
        self.game_id = id_of(file)
        # The `series` note for a game that follows this one.
        self.series = read_word(notes, SERIES) or uid_of(file)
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
    def earlier_wins(self) -> dict[str, int]:
        """The wins by name in this run of rematches, before this game."""
        wins = self.notes.get(WINS)
        if not isinstance(wins, dict):
            return {}
        return {name: read_note(wins, name, 0) for name in wins}

    @property
    def wins_by_name(self) -> dict[str, int]:
        """The earlier wins and this game's. It includes people who have left the table."""
        wins, state = self.earlier_wins, self.match.state
        for seat in state.winners:
            name = name_key(state.names[seat])
            wins[name] = wins.get(name, 0) + 1
        return wins

    @property
    def wins(self) -> tuple[int, ...]:
        """The same, by seat."""
        by_name = self.wins_by_name
        return tuple(by_name.get(name_key(name), 0) for name in self.people.names)

    @property
    def partial_entry(self) -> PartialEntry:
        """The stored half-entered move, unless another move has been made since."""
        match self.notes.get(PARTIAL_ENTRY):
            case [int(entry_count), str(word), *numbers] if entry_count == len(self.match.entries):
                return (word, *(number for number in numbers if type(number) is int))
        return ()

    @property
    def fixes(self) -> object:
        """The note on corrections, which only the game's own code reads."""
        return self.notes.get(FIXES)

    def number_note(self, key: str, default: int = 0) -> int:
        return read_note(self.notes, key, default)

    def can_play(self, move: Move) -> bool:
        try:
            self.match.attempt(move)
        except IllegalMove:
            return False
        return True
