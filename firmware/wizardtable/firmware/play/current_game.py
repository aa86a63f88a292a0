"""The game in play, as screens and pages read it."""

from collections import Counter, deque

from wizardtable.engine import IllegalMove, Match
from wizardtable.engine.notation import Notation
from wizardtable.engine.played import Played, newest_first
from wizardtable.engine.rules import UNDO, Move, State
from wizardtable.firmware.play.people import People
from wizardtable.firmware.play.score import count_wins
from wizardtable.firmware.play.steps import read_steps
from wizardtable.firmware.storage.gamefile import StoredGame, id_of
from wizardtable.firmware.storage.history import Entry, entry_of, is_unplayed
from wizardtable.firmware.storage.notes import FIRST, OPENING, read_counts, read_note
from wizardtable.firmware.storage.roster import Roster
from wizardtable.firmware.timing import LONG_AGO

_LONGEST_BURST = 30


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
    """The engine's `Match`, with its notes and the other games. Only the `GameRecorder` changes it."""

    def __init__(self, stored: StoredGame, match: Match, roster: Roster, now: int, resumed: bool) -> None:
        # Only the notes of `stored` are kept up to date.
        self.stored, self.notes, self.game_id = stored, stored.notes, id_of(stored.file)
        self.match, self.people, self._roster = match, People.of(match.setup), roster
        # A file's moves keep the names that its game began with.
        self.file_notation = Notation(match.rules, stored.setup.names)
        # The other stored games, in the order played, or None while they are being read.
        self.others: list[Entry] | None = None
        # Whether it came from the store, and not from set-up.
        self.resumed = resumed
        # Goes up whenever moves are added.
        self.revision = 0
        # How many entries the match had before each of the last moves of the latest burst of presses.
        self.burst: deque[int] = deque(maxlen=_LONGEST_BURST)
        # When the players last made a move, and whether that was an undo. A stored game has no news.
        self.changed_at = LONG_AGO if resumed else now
        self.follows_undo = match.entries[-1:] == [UNDO]
        self.has_left = who_has_left(match.state, match.last)
        self.steps = read_steps(self.notes)
        self._score: Counter[str] = Counter()
        self._score_made_from: object = None

    @property
    def first(self) -> int:
        """The seat that goes first."""
        return self.number_note(FIRST) % len(self.match.setup.names)

    @property
    def is_unplayed(self) -> bool:
        return is_unplayed(self.stored, self.match)

    def all_games(self) -> list[Entry]:
        """Every game, this one last. Finding its feat would slow the press that ends it, and is left out."""
        return [*(self.others or ()), entry_of(self.stored, self.match, with_feat=False)]

    def wins_of(self, person_id: str) -> int:
        """A person's wins in this game's series, with any that an older format stored for missing games."""
        # Counting is too slow to do for every frame.
        if (made_from := (self.revision, self.stored.people, self.others)) != self._score_made_from:
            series = self.stored.series
            self._score = count_wins([entry for entry in self.all_games() if entry.series_uid == series])
            self._score.update(read_counts(self.stored.old, OPENING))
            self._score_made_from = made_from
        return sum(self._score[entry.id] for entry in self._roster.group(person_id))

    @property
    def wins(self) -> tuple[int, ...] | None:
        """The score by seat, or None until the other games are read."""
        return None if self.others is None else tuple(map(self.wins_of, self.stored.people))

    def number_note(self, key: str, default: int = 0) -> int:
        return read_note(self.notes, key, default)

    def can_play(self, move: Move) -> bool:
        try:
            self.match.attempt(move)
        except IllegalMove:
            return False
        return True
