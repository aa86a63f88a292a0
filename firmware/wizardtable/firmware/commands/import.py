"""Adds games from backups, state folders and typed records. The device must be stopped."""

import argparse
import glob
import os
import sys
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import read_record
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.backup import Backup, read_folder, read_zip
from wizardtable.firmware.storage.gamefile import Unreadable
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.merge import Merge
from wizardtable.firmware.storage.settingsfile import SETTINGS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a zip from `export --all`, a state folder, or a record"
    )
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--settings", action="store_true", help="replace the settings that are here, too")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_fill()
    # All are read first, so that a bad one changes nothing.
    sources = [_read(name) for pattern in args.paths for name in _matches(pattern)]
    backups = [source for source in sources if isinstance(source, Backup)]
    offered = next((backup.settings for backup in backups if backup.settings), None)
    advice = "stop it first (on a Pi: sudo systemctl stop wizard-table). Nothing was imported"
    lock = lock_folder(state, advice)
    try:
        merge = Merge(state)
        for source in sources:
            if isinstance(source, Backup):
                merge.add_backup(source)
            else:
                merge.add_record(source)
        takes_settings = args.settings or not os.path.lexists(state / SETTINGS)
        merge.write((state / SETTINGS, offered) if offered and takes_settings else None)
    except Unreadable as problem:
        raise UserError(f"{problem}. Nothing was imported") from None
    except OSError as error:
        advice = " Try again with sudo." if isinstance(error, PermissionError) and os.name == "posix" else ""
        raise UserError(f"Cannot write in {state}: {error.strerror}. Nothing was imported.{advice}") from None
    finally:
        lock.close()
    continued = f", {merge.continued} brought up to date" if merge.continued else ""
    print(f"Games in {state}: {merge.added} added{continued}, {merge.skipped} there already.")
    if offered:
        print("The settings were imported." if takes_settings else "Its settings are kept; see --settings.")
    return 0


def _matches(pattern: str) -> list[str]:
    """The shells of Windows leave * and ? to the program, and no name there can hold them."""
    found = glob.glob(pattern.replace("[", "[[]")) if sys.platform == "win32" else []
    return sorted(found) or [pattern]


def _read(name: str) -> Backup | Match:
    path = Path(name)
    if os.path.isdir(path):
        backup = read_folder(path)
        if not (backup.files or backup.settings or backup.problems):
            raise UserError(f"{path} is not a state folder; give the one that holds games/, or each record")
        for problem in backup.problems:
            print(f"{problem}. It is left out.", file=sys.stderr)
        return backup
    is_zip = path.suffix.lower() == ".zip"
    if not is_zip and os.path.isfile(path):
        with open(path, "rb") as file:
            is_zip = file.read(4) == b"PK\x03\x04"
    return read_zip(path) if is_zip else read_record(name)
