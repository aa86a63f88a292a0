"""Adds games from backups, state folders and typed records. The device must be stopped."""

import argparse
import glob
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from tqdm import tqdm

from wizardtable.engine.record import stored_format
from wizardtable.engine.text import decode
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import read_record
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk, gamefile
from wizardtable.firmware.storage.backup import read_folder, read_zip
from wizardtable.firmware.storage.gamefile import StoredGame
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.merge import ADDED, KNOWN, UPDATED, Merge
from wizardtable.firmware.storage.reader import parse_game
from wizardtable.firmware.storage.settingsfile import SETTINGS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a zip from `export --all`, a state folder, or a record"
    )
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--settings", action="store_true", help="replace the settings that are here, too")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_fill()
    # Every source is read first, so that a bad one changes nothing, and sorted, so that order never matters.
    sources = [_read(name) for name in sorted(name for pattern in args.paths for name in _matches(pattern))]
    records = [source for source in sources if isinstance(source, StoredGame)]
    backups = [source for source in sources if isinstance(source, LoadedFolder)]
    # The fullest backup is likely the newest, so it gives the ids, the game in play and the settings.
    backups.sort(
        key=lambda loaded: (len(loaded.games), sum(map(len, loaded.backup.files.values()))), reverse=True
    )
    offered = next((backup.settings for backup in backups if backup.settings), None)
    advice = "stop it first (on a Pi: sudo systemctl stop wizard-table). Nothing was imported"
    with lock_folder(state, advice):
        here = LoadedFolder(read_folder(state), _show_progress)
        for problem in here.problems.values():
            if isinstance(problem, gamefile.NewerFormat):
                raise UserError(f"{problem}. Nothing was imported")
        merge = here.add(backups, records)
        takes_settings = args.settings or not os.path.lexists(state / SETTINGS)
        try:
            here.save(offered if takes_settings else None)
        except OSError as error:
            advice = (
                " Try again with sudo." if isinstance(error, PermissionError) and os.name == "posix" else ""
            )
            raise UserError(
                f"Cannot write in {state}: {error.strerror}. Nothing was imported.{advice}"
            ) from None
    _report(state, merge)
    if offered:
        print("The settings were imported." if takes_settings else "Its settings are kept; see --settings.")
    return 0


def _show_progress(files: Sequence[str], step: str) -> Iterable[str]:
    return tqdm(files, step, unit=" files", leave=False, disable=None)


def _report(state: Path, merge: Merge) -> None:
    outcomes = [ADDED, UPDATED, KNOWN] if merge.outcomes[UPDATED] else [ADDED, KNOWN]
    print(f"Games in {state}: {', '.join(f'{merge.outcomes[outcome]} {outcome}' for outcome in outcomes)}.")
    for ours, theirs in merge.forks:
        print(f"A game was played on differently in two places. Both are kept: ids {ours} and {theirs}.")


def _matches(pattern: str) -> list[str]:
    """Expands * and ? on Windows, whose shells leave that to the program. No name there can hold them."""
    found = glob.glob(pattern.replace("[", "[[]")) if sys.platform == "win32" else []
    return found or [pattern]


def _read(name: str) -> LoadedFolder | StoredGame:
    path = Path(name)
    if os.path.isdir(path):
        return _read_folder(path)
    start = b""
    if os.path.isfile(path):
        with open(path, "rb") as file:
            start = file.read(4)
    if path.suffix.lower() == ".zip" or start == b"PK\x03\x04":
        return _read_zip(path)
    return _read_game(name)


def _read_zip(path: Path) -> LoadedFolder:
    loaded = LoadedFolder(read_zip(path), _show_progress)
    if problem := next(iter(loaded.problems.values()), None):
        raise UserError(f"{problem}. To take the rest, unpack the zip and import the folder")
    return loaded


def _read_game(name: str) -> StoredGame:
    # Even a stored game is replayed as a record first, so that a bad line is refused and not dropped.
    path, match = Path(name), read_record(name)
    # A stored game's text is kept, since its notes hold the uid, renames and clock, which a record lacks.
    text = decode(disk.read_file(path, gamefile.MAX_FILE_BYTES)) + "\n" if os.path.isfile(path) else ""
    if stored_format(text.partition("\n")[0]) != gamefile.FORMAT:
        text = gamefile.write_game(match.setup, match.entries, {})
    try:
        stored, _ = parse_game(path, text.encode())
    except gamefile.Unreadable as problem:
        raise UserError(str(problem)) from None
    return stored._replace(file=gamefile.file_name(0, ""))


def _read_folder(path: Path) -> LoadedFolder:
    loaded = LoadedFolder(read_folder(path), _show_progress)
    has_games = any(map(gamefile.is_game_file, [*loaded.games, *loaded.problems]))
    has_strays = any(path.glob("*.txt")) or any(path.glob("[Gg][Aa][Mm][Ee][Ss]/*.txt"))
    if not has_games and (has_strays or not loaded.backup.files):
        raise UserError(f"{path} is not a state folder; give the one that holds games/, or each record")
    for problem in loaded.problems.values():
        print(f"{problem}. It is left out.", file=sys.stderr)
    return loaded
