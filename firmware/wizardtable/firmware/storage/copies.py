"""Puts the files of formats 1 to 3 together again as games, which is the first step of their upgrade.

In those formats a rename, a reopening, a first mend, a recovery or an import made a copy of the game under
the next number.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise
from operator import ne

from wizardtable.firmware.storage.gamefile import StoredGame, file_name, id_of, new_game
from wizardtable.firmware.storage.merge import derive_uid
from wizardtable.firmware.storage.notes import DAMAGED, UID, WINS, read_note, read_notes

# A copy's notes: the number of its game's first file, and how many entries it was made with.
_FIRST_FILE, _COPIED = "id", "copied"
# These notes are not written again.
_OBSOLETE = (_FIRST_FILE, _COPIED, WINS, "entry", "drawn", "hidden")
# How many files that look alike are tried as a copy's source. It keeps the time linear.
_MAX_CANDIDATES = 20

# A game's files, oldest first. The last has all of the game.
Copies = list[StoredGame]


def join_copies(files: Sequence[StoredGame]) -> list[StoredGame]:
    """Returns the games in the order played, each with the id that it had."""
    numbers = {id_of(file.file) for file in files}
    games: dict[int, Copies] = {}
    for copies in _group(files):
        # A copy whose first file is gone keeps its id, unless another game has it.
        claimed = _claimed_id(copies[0])
        games[id_of(copies[0].file) if claimed in numbers or claimed in games else claimed] = copies
    return [_join(*game) for game in sorted(games.items(), key=lambda game: id_of(game[1][-1].file))]


def _claimed_id(file: StoredGame) -> int:
    """The id that a file gives its game. That is no proof, since an imported file brought its own."""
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
    """Whether one file is a copy of another. It must hold all of its moves, so that none is ever hidden."""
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
            whole = copy._replace(notes=notes, moves=source.moves, is_over=source.is_over)
            return whole.with_damage(fault, "Damaged: moves may be lost")
    return copy.with_damage(fault, "File damaged: moves lost")


def _join(game_id: int, copies: Copies) -> StoredGame:
    """One game from its copies. What format 4 also noted is left in `notes`, unwritten, for the next step."""
    last = copies[-1]
    notes = {key: value for key, value in last.notes.items() if key not in _OBSOLETE}
    if not last.is_damaged and any(file.is_damaged and file.moves == last.moves for file in copies):
        notes[DAMAGED] = [len(last.moves)]
    unwritten = {key: last.notes[key] for key in (WINS,) if key in last.notes}
    unwritten["renames"] = sum(earlier.names != later.names for earlier, later in pairwise(copies))
    if UID not in _first_notes(copies[0]) or not last.uid:
        # Only what never changes in a file goes into a uid, so that every backup gives the same.
        derived = [derive_uid(game_id, file.options, file.names, _first_notes(file)) for file in copies]
        notes[UID] = last.uid or derived[0]
        unwritten |= {"derived": True, "aliases": derived}
    game = new_game(file_name(game_id, ""), last.setup, last.moves, notes)
    return game._replace(notes=notes | unwritten, is_over=last.is_over)


def _first_notes(file: StoredGame) -> dict[str, object]:
    """The notes that the file was begun with."""
    return read_notes(f"\n{file.data().decode()}".partition("\ngame ")[0].split("\n"))[0]
