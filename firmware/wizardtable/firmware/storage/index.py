"""An SQLite cache of the files' summaries. A row is used only if it proves to be whole and up to date."""

import contextlib
import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from wizardtable.firmware.storage import gamefile
from wizardtable.firmware.storage.summary import Summary, summarise

INDEX = "history.sqlite3"
_SCHEMA = "CREATE TABLE IF NOT EXISTS games_1 (file INTEGER PRIMARY KEY, stamp TEXT NOT NULL, entry TEXT)"
# A damaged index can make SQLite raise any of these.
_FAULTS = (sqlite3.Error, ValueError, MemoryError, OverflowError)

Rows = Mapping[int, tuple[object, object]]


def read_summaries(state: Path, use_index: bool = True) -> tuple[list[Summary], list[gamefile.Unreadable]]:
    """Of every readable file, and what is wrong with the others. Raises Unreadable if there is no listing."""
    numbers = list(gamefile.numbers_newest_first(state))
    known = _load(state) if numbers and use_index else {}
    summaries, problems, rows = [], [], {}
    for number in numbers:
        # Taken before the file is read, so that a change in between makes the row stale.
        info = _file_info(gamefile.game_path(state, number))
        stamp, entry = known.get(number, (None, None))
        if isinstance(entry, str) and stamp == _stamp(number, info, entry):
            summary = Summary(*json.loads(entry))
        else:
            try:
                summary = summarise(gamefile.read_game(state, number))
            except gamefile.Unreadable as problem:
                problems.append(problem)
                continue
            entry = json.dumps(summary)
            stamp = _stamp(number, info, entry)
        summaries.append(summary)
        # What a damaged file gives may depend on another file, or on a fault of the card that passes.
        if not summary.damaged:
            rows[number] = stamp, entry
    if use_index and rows != known:
        _save(state, known, rows)
    return summaries, problems


def forget_index(state: Path) -> None:
    with contextlib.suppress(OSError):
        (state / INDEX).unlink()


def _file_info(path: Path) -> object:
    try:
        info = os.stat(path)
    except OSError:
        return None
    # A tool can set mtime back, but not ctime.
    return info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns


def _stamp(number: int, info: object, entry: str) -> str:
    """The fields' names are in the checksum, so that another release's rows are stale."""
    return f"{info} {zlib.crc32(f'{Summary._fields}{number}{entry}'.encode())}"


@contextlib.contextmanager
def _opened(state: Path) -> Iterator[sqlite3.Connection]:
    """On a fault the index is dropped, to be made again. A full or read-only disk does without."""
    if not os.path.isfile(state / INDEX):
        forget_index(state)
    try:
        with contextlib.closing(sqlite3.connect(state / INDEX)) as index, index:
            index.execute("PRAGMA synchronous = OFF")
            index.execute(_SCHEMA)
            yield index
    except _FAULTS:
        forget_index(state)
        raise


def _load(state: Path) -> Rows:
    try:
        with _opened(state) as index:
            rows = index.execute("SELECT file, stamp, entry FROM games_1")
            return {file: (stamp, entry) for file, stamp, entry in rows}
    except _FAULTS:
        return {}


def _save(state: Path, known: Rows, rows: Rows) -> None:
    with contextlib.suppress(*_FAULTS), _opened(state) as index:
        index.executemany(
            "DELETE FROM games_1 WHERE file = ?", [(file,) for file in known.keys() - rows.keys()]
        )
        changed = [(file, *row) for file, row in rows.items() if known.get(file) != row]
        index.executemany("INSERT OR REPLACE INTO games_1 VALUES (?, ?, ?)", changed)
