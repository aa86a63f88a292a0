"""Reads what `import` is given: zips, folders, game files and typed records."""

import glob
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wizardtable.engine.record import STORED_HEADER, stored_format
from wizardtable.engine.text import decode
from wizardtable.engine.title import find_game
from wizardtable.firmware.commands.changing import show_progress
from wizardtable.firmware.commands.records import read_bytes, read_record
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.backup import MAX_BACKUP_BYTES, Backup, check_size, read_folder
from wizardtable.firmware.storage.folder import GAMES, may_be_game
from wizardtable.firmware.storage.gamefile import (
    MAX_LINES,
    StoredGame,
    file_name,
    is_game_file,
    new_game,
)
from wizardtable.firmware.storage.importing import left_out, load_zip
from wizardtable.firmware.storage.loaded import LoadedFolder


class Record(NamedTuple):
    """A typed game. `title` is the words above its `game` line."""

    path: str
    title: str
    game: StoredGame


def _matches(pattern: str) -> list[str]:
    """Expands * and ? on Windows, whose shells leave that to the program. No name there can hold them."""
    found = glob.glob(pattern.replace("[", "[[]")) if sys.platform == "win32" else []
    return found or [pattern]


def read_sources(patterns: Sequence[str]) -> Iterator[LoadedFolder | Record]:
    """Reads them in the order of their names, so that the order given never matters. Raises UserError."""
    # Game files from one folder are read together, since older formats kept a game as several.
    game_files = defaultdict(list)
    for name in sorted(name for pattern in patterns for name in _matches(pattern)):
        path, start = Path(name), b""
        if os.path.isfile(path):
            with open(path, "rb") as file:
                start = file.read(len(STORED_HEADER))
        if os.path.isdir(path):
            yield _read_folder(path)
        elif path.suffix.lower() == ".zip" or start.startswith(b"PK\x03\x04"):
            yield _read_zip(path)
        elif is_game_file(path.name) and start == STORED_HEADER.encode():
            game_files[path.parent].append(path.name)
        else:
            yield _read_game(name)
    for folder, files in game_files.items():
        yield _whole(LoadedFolder(_loose_files(folder, files), show_progress))


def _loose_files(folder: Path, files: Sequence[str]) -> Backup:
    return Backup(folder, set(files), lambda file: disk.read_file(folder / file), place_of=str)


def _whole(loaded: LoadedFolder) -> LoadedFolder:
    """Refuses a source that has an unreadable file."""
    for problem in loaded.problems.values():
        raise UserError(str(problem))
    return loaded


def _read_zip(path: Path) -> LoadedFolder:
    check_size(path, path.stat().st_size)
    return _warn_of_strays(load_zip(path, disk.read_file(path, MAX_BACKUP_BYTES), show_progress))


def _warn_of_strays(loaded: LoadedFolder) -> LoadedFolder:
    for warning in left_out(loaded):
        print(warning, file=sys.stderr)
    return loaded


def _read_game(name: str) -> LoadedFolder | Record:
    # Even a stored game is replayed as a record first, so that a bad line is refused and not dropped.
    data = read_bytes(name)
    match, lines = read_record(name, data), decode(data).split("\n")
    # Some lines are kept free for its notes.
    if len(lines) > MAX_LINES - 100:
        raise UserError(f"{name}: a stored game has at most {MAX_LINES:,} lines")
    if stored_format(lines[0]) is None:
        title = " ".join(" ".join(lines[: find_game(lines)[1]]).split())
        return Record(name, title, new_game(file_name(0, ""), match.setup, match.entries, {}))
    path, text = Path(name), "\n".join([*lines, ""])
    return _whole(LoadedFolder(Backup(path.parent, [path.name], lambda _: text.encode(), place_of=str)))


def _read_folder(path: Path) -> LoadedFolder:
    files = list(filter(may_be_game, os.listdir(path)))
    is_games_folder = any(map(is_game_file, files)) and not os.path.isdir(path / GAMES)
    loaded = LoadedFolder(_loose_files(path, files) if is_games_folder else read_folder(path), show_progress)
    has_games = loaded.games or any(map(is_game_file, loaded.problems))
    has_strays = files or any(path.glob("[Gg][Aa][Mm][Ee][Ss]/*.txt"))
    if not has_games and (has_strays or not loaded.backup.files):
        raise UserError(f"{path} is not a state folder; give the one that holds games/, or each record")
    return _warn_of_strays(loaded)
