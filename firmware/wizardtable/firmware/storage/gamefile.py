"""A stored game: a record under a line that names the format, in a file with a number."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from wizardtable.engine import Match, RecordError
from wizardtable.engine.record import STORED_HEADER, stored_format
from wizardtable.engine.text import decode
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.notes import (
    COPIED,
    GAME_ID,
    MAX_STORED_NUMBER,
    UID,
    new_uid,
    read_note,
    read_word,
    write_note,
)
from wizardtable.firmware.storage.salvage import salvage

FORMAT = 3
MAX_FILE_BYTES = 16 * 1024 * 1024


class Unreadable(Exception):
    """Not even the set-up of a game can be had from this file."""

    notice = "Last game damaged, not opened"


class NewerFormat(Unreadable):
    notice = "Saved by a newer version"


class StoredGame(NamedTuple):
    """`damage` says what is wrong with the file, and `notice` tells the players what was lost.

    `data` is the file's content if it may be added to, and otherwise None.
    """

    number: int
    match: Match
    notes: dict[str, Any]
    damage: str | None = None
    notice: str = ""
    data: bytes | None = None

    @property
    def game_id(self) -> int:
        """The id that the file claims. The history settles it, should two games claim the same."""
        return read_note(self.notes, GAME_ID, self.number)


def game_path(state: Path, number: int) -> Path:
    return state / "games" / f"{number:06}.txt"


def file_number(name: str) -> int | None:
    stem = name[:-4]
    is_ours = (
        name.endswith(".txt") and stem.isascii() and stem.isdecimal() and float(stem) <= MAX_STORED_NUMBER
    )
    return int(stem) if is_ours and stem == f"{int(stem):06}" else None


def numbers_newest_first(state: Path) -> Iterator[int]:
    """Raises Unreadable if the folder is there but cannot be listed."""
    try:
        names = os.listdir(state / "games")
    except FileNotFoundError:
        return
    except OSError as error:
        raise Unreadable(f"{state / 'games'}: {error.strerror}") from None
    # Sorted as text and parsed lazily, so that thousands of games do not delay the first frame.
    names.sort(reverse=True)
    names.sort(key=len, reverse=True)
    yield from (number for number in map(file_number, names) if number is not None)


def format_needed(match: Match) -> int:
    """The oldest that holds this game, so that an older release opens all that it can read rightly."""
    return 3 if match.amendments else 2 if match.setup.chairs else 1


def write_game(match: Match, notes: Mapping[str, object]) -> str:
    header = f"{STORED_HEADER}{format_needed(match)}\n"
    return "".join([header, *(write_note(*note) for note in notes.items()), match.record()])


def notes_of_copy(match: Match, notes: Mapping[str, object], game_id: int) -> dict[str, object]:
    return {UID: new_uid(), **notes, GAME_ID: game_id, COPIED: len(match.entries)}


def parse_game(path: Path | str, number: int, data: bytes) -> StoredGame:
    text = decode(data)
    if not text.strip("\0"):
        raise Unreadable(f"{path} is empty")
    version = stored_format(text.partition("\n")[0])
    if version and version > FORMAT:
        raise NewerFormat(f"{path} was stored by a newer Wizard Table; upgrade to open it")
    try:
        match, notes, damage = salvage(text)
    except RecordError as error:
        raise Unreadable(f"{path}:{error.line}: {error.reason}") from None
    if damage:
        return StoredGame(number, match, notes, f"{path}:{damage.line}: {damage.reason}", damage.notice)
    is_plain = version and text.endswith("\n") and text.encode() == data
    return StoredGame(number, match, notes, data=data if is_plain else None)


def read_data(state: Path, number: int) -> bytes:
    path = game_path(state, number)
    try:
        return disk.read_file(path, MAX_FILE_BYTES)
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from None


def _read_one(state: Path, number: int) -> StoredGame:
    return parse_game(game_path(state, number), number, read_data(state, number))


def read_game(state: Path, number: int) -> StoredGame:
    """A copy that has lost some of the moves it was made with gets them from the file it was made from."""
    stored = _read_one(state, number)
    if len(stored.match.entries) < read_note(stored.notes, COPIED, 0):
        for earlier in numbers_newest_first(state):
            with contextlib.suppress(Unreadable):
                if stored.game_id <= earlier < number and _is_source(
                    source := _read_one(state, earlier), stored
                ):
                    match = source.match.renamed(stored.match.setup.names)
                    notes = notes_of_copy(match, stored.notes | source.notes, stored.game_id)
                    return stored._replace(match=match, notes=notes, notice="Damaged: moves may be lost")
    return stored


def _is_source(source: StoredGame, copy: StoredGame) -> bool:
    return (
        source.game_id == copy.game_id
        and read_word(source.notes, UID) in (None, read_word(copy.notes, UID))
        and setup_key(source.match) == setup_key(copy.match)
        and len(source.match.entries) > len(copy.match.entries)
    )


def setup_key(match: Match) -> str:
    """The set-up without the names, so that a rename does not change it."""
    return repr(match.setup._replace(names=("",) * len(match.setup.names)))


def read_latest(state: Path) -> tuple[StoredGame | None, list[Unreadable]]:
    """The latest game that can be read, and what was wrong with any later files."""
    problems: list[Unreadable] = []
    try:
        for number in numbers_newest_first(state):
            try:
                return read_game(state, number), problems
            except NewerFormat:
                raise
            except Unreadable as problem:
                problems.append(problem)
    except Unreadable as problem:
        problems.append(problem)
    return None, problems
