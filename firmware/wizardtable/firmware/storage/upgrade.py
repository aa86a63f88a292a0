"""Turns files of formats 1 to 3 into games of format 4.

In those formats a rename, a reopening, a first mend, a recovery or an import made a copy of the game under
the next number. No other module knows that.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import ne

from wizardtable.engine.names import name_key
from wizardtable.firmware.storage.gamefile import StoredGame, file_name, id_of, write_game
from wizardtable.firmware.storage.merge import derive_uid, with_uid
from wizardtable.firmware.storage.notes import (
    DAMAGED,
    DERIVED,
    OPENING,
    RENAMES,
    SERIES,
    UID,
    WINS,
    read_note,
    read_notes,
    read_wins,
    read_word,
)

# A copy's notes: the number of its game's first file, and how many entries it was made with.
_FIRST_FILE, _COPIED = "id", "copied"
# How many files that look alike are tried as a copy's source. It keeps the time linear.
_MAX_CANDIDATES = 20

# A game's files, oldest first. The last has all of the game.
Copies = list[StoredGame]


def upgrade(files: Sequence[StoredGame]) -> list[StoredGame]:
    """The games in the order played, each with the id that it had."""
    numbers = {id_of(file.file) for file in files}
    games: dict[int, Copies] = {}
    for copies in _group(files):
        # A copy whose first file is gone keeps its id, unless another game has it.
        claimed = _claimed_id(copies[0])
        games[id_of(copies[0].file) if claimed in numbers or claimed in games else claimed] = copies
    return [_join(*game) for game in sorted(games.items(), key=lambda game: id_of(game[1][-1].file))]


def _claimed_id(file: StoredGame) -> int:
    """It is no proof, since files from another device bring theirs with them."""
    return read_note(file.notes, _FIRST_FILE, id_of(file.file))


def _group(files: Sequence[StoredGame]) -> list[Copies]:
    games: list[Copies] = []
    candidates: dict[Hashable, list[Copies]] = defaultdict(list)
    for file in sorted(files, key=lambda file: id_of(file.file)):
        if read_note(file.notes, _COPIED, 0) > len(file.moves):
            file = _made_whole(file, candidates[_claimed_id(file)])
        copied = file.moves[: read_note(file.notes, _COPIED, len(file.moves))]
        keys = _keys(file, copied) if _FIRST_FILE in file.notes else []
        found = (copies for key in keys for copies in candidates[key][-_MAX_CANDIDATES:])
        fitting = [copies for copies in found if _is_copy(file, len(copied), copies[-1])]
        copies = max(fitting, key=lambda copies: _likeness(file, copies[-1]), default=[])
        if not copies:
            games.append(copies)
        copies.append(file)
        for key in _keys(file, file.moves):
            candidates[key].append(copies)
    return games


def _keys(file: StoredGame, moves: Hashable) -> list[Hashable]:
    return [_claimed_id(file), (file.options, moves), *filter(None, [file.uid])]


def _is_copy(copy: StoredGame, copied: int, earlier: StoredGame) -> bool:
    """Only if it holds every move of the earlier file, so that none is ever hidden."""
    if not copy.has_moves_of(earlier):
        return False
    if copy.uid and earlier.uid:
        return copy.uid == earlier.uid
    # The first release wrote no uid, renamed one player at a time, and copied a file only as it stood.
    may_be_ahead = (earlier.is_damaged or bool(copy.uid)) and _claimed_id(copy) == _claimed_id(earlier)
    return sum(map(ne, copy.names, earlier.names)) <= 1 and (copied == len(earlier.moves) or may_be_ahead)


def _likeness(copy: StoredGame, earlier: StoredGame) -> tuple[bool, int, bool, int]:
    has_its_uid = bool(copy.uid) and copy.uid == earlier.uid
    return has_its_uid, len(earlier.moves), _claimed_id(copy) == _claimed_id(earlier), id_of(earlier.file)


def _made_whole(copy: StoredGame, candidates: Sequence[Copies]) -> StoredGame:
    """A copy that was cut short gets its moves from the file that it was made from."""
    fault = f"{copy.file}: this copy of a game has fewer moves than it was made with"
    for *_, source in reversed(candidates):
        is_source = source.uid in ("", copy.uid) and source.options == copy.options
        if is_source and len(source.moves) > len(copy.moves):
            notes = {**copy.notes, **source.notes, _COPIED: len(source.moves)}
            whole = copy._replace(moves=source.moves, is_over=source.is_over, winners=source.winners)
            return whole._replace(notes=notes).with_damage(fault, "Damaged: moves may be lost")
    return copy.with_damage(fault, "File damaged: moves lost")


def _join(game_id: int, copies: Copies) -> StoredGame:
    first, last = copies[0], copies[-1]
    notes = {key: value for key, value in last.notes.items() if key not in (_FIRST_FILE, _COPIED)}
    if any(file.is_damaged and file.moves == last.moves for file in copies):
        notes[DAMAGED] = len(last.moves)
    if renames := sum(earlier.names != later.names for earlier, later in pairwise(copies)):
        notes[RENAMES] = renames
    text = write_game(last.setup, last.moves, notes)
    game = last._replace(file=file_name(game_id, ""), text=text, notes=notes)
    opening_notes, _ = read_notes(f"\n{first.text}".partition("\ngame ")[0].split("\n"))
    if UID in opening_notes and game.uid:
        return game
    # It began without a uid. Only what never changes goes into one, so that every backup gives the same.
    derived = derive_uid(game_id, first.options, first.setup.names, opening_notes)
    return with_uid(game, game.uid or derived, [derived]).with_notes({DERIVED: True})


def with_openings(games: Iterable[StoredGame]) -> Iterator[StoredGame]:
    """Old games noted the wins before them. What no stored game explains is the series' opening score."""
    by_series = defaultdict(list)
    for game in games:
        by_series[read_word(game.notes, SERIES) or game.uid].append(game)
    for series in by_series.values():
        if noted := [game for game in series if WINS in game.notes]:
            last = max(noted, key=lambda game: (read_wins(game.notes, WINS).total(), id_of(game.file)))
            before = [game for game in series if WINS in game.notes or SERIES not in game.notes]
            won = (game.names[seat] for game in before if game is not last for seat in game.winners)
            missing = read_wins(last.notes, WINS) - Counter(map(name_key, won))
            # Importing the missing games lowers it, but deleting one since must not raise it.
            most = read_wins(last.notes, OPENING) if OPENING in last.notes else missing
            opening = {name: min(missing[name], wins) for name, wins in most.items()}
            yield from (game.with_notes({OPENING: opening}) for game in series)
