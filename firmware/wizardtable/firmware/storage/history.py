"""An SQLite index of the game files. The files are the truth, and the index is rebuilt from them at need."""

import contextlib
import json
import os
import sqlite3
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine.games import GAMES
from wizardtable.engine.match import newest_first
from wizardtable.engine.names import name_key
from wizardtable.firmware.storage import gamefile

INDEX = "history.sqlite3"
# A later version that needs other columns names another table, so the two never meet.
_SCHEMA = "CREATE TABLE IF NOT EXISTS games_1 (file INTEGER PRIMARY KEY, stamp TEXT NOT NULL, entry TEXT)"


class Entry(NamedTuple):
    """`feat` is the game's greatest, such as its biggest fireball, and `feat_seat` is whom it concerned."""

    file: int
    id: int
    game: str
    players: Sequence[str]
    winners: Sequence[str]
    finished: bool
    damaged: bool
    feat: int
    feat_seat: int


def read_history(state: Path) -> list[Entry]:
    """Every readable game once, in the order played. Raises Unreadable if the folder cannot be listed."""
    by_id: dict[int, Entry] = {}
    for entry in _read_files(state):
        by_id.pop(entry.id, None)
        by_id[entry.id] = entry
    return list(by_id.values())


def clear_history(state: Path, keep_id: int) -> None:
    """Deletes every game but one. Damaged files are set aside, and unreadable ones left. Raises OSError."""
    for entry in _read_files(state):
        if entry.id != keep_id:
            path = gamefile.game_path(state, entry.file)
            if entry.damaged:
                path.rename(path.with_suffix(".damaged"))
            else:
                path.unlink()
    (state / INDEX).unlink(missing_ok=True)


def wins_by_name(entries: Sequence[Entry]) -> list[tuple[str, int]]:
    spelling = {name_key(name): name for entry in entries for name in entry.winners}
    wins = Counter(name_key(name) for entry in entries for name in entry.winners)
    return [(spelling[key], count) for key, count in wins.most_common()]


def _read_files(state: Path) -> list[Entry]:
    stamps = _stamps(state)
    if not stamps:
        return []
    for _ in range(2):
        try:
            return _refresh(str(state / INDEX), state, stamps)
        except (sqlite3.Error, ValueError, TypeError):
            with contextlib.suppress(OSError):
                (state / INDEX).unlink()
    # A full disk, or a reader who may not write here.
    return _refresh(":memory:", state, stamps)


def _stamps(state: Path) -> dict[int, str]:
    stamps = {}
    try:
        for number in gamefile.numbers_newest_first(state):
            with contextlib.suppress(FileNotFoundError):
                facts = os.stat(gamefile.game_path(state, number))
                stamps[number] = f"{facts.st_size} {facts.st_mtime_ns}"
    except OSError as error:
        raise gamefile.Unreadable(f"{state / 'games'}: {error.strerror}") from None
    return stamps


def _refresh(database: str, state: Path, stamps: dict[int, str]) -> list[Entry]:
    with contextlib.closing(sqlite3.connect(database)) as index, index:
        index.execute("PRAGMA synchronous = OFF")
        index.execute(_SCHEMA)
        known = dict(index.execute("SELECT file, stamp FROM games_1"))
        changed = [
            (file, stamp, _summarise(state, file))
            for file, stamp in stamps.items()
            if known.get(file) != stamp
        ]
        index.executemany(
            "DELETE FROM games_1 WHERE file = ?", [(file,) for file in known if file not in stamps]
        )
        index.executemany("INSERT OR REPLACE INTO games_1 VALUES (?, ?, ?)", changed)
        rows = index.execute("SELECT entry FROM games_1 WHERE entry IS NOT NULL ORDER BY file")
        entries = [Entry(*json.loads(row)) for (row,) in rows]
    if any(entry.game not in GAMES or entry.file not in stamps for entry in entries):
        raise ValueError("the index is damaged")
    return entries


def _summarise(state: Path, file: int) -> str | None:
    try:
        stored = gamefile.read_game(state, file)
    except gamefile.Unreadable:
        return None
    match, feat = stored.match, stored.match.rules.feat
    names, end = match.setup.names, match.state
    feats = (feat.measure(played.before, played.move) for played in newest_first(match.last)) if feat else ()
    entry = Entry(
        file,
        stored.game_id,
        match.rules.name,
        names,
        [names[seat] for seat in end.winners],
        end.phase == "over",
        bool(stored.damage),
        *max(filter(None, feats), default=(0, 0)),
    )
    return json.dumps(entry)
