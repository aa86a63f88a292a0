"""How the commands read a state folder, and change one."""

import contextlib
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tqdm import tqdm

from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.backup import read_folder
from wizardtable.firmware.storage.folder import GameFolder
from wizardtable.firmware.storage.gamefile import NewerFormat, Unreadable
from wizardtable.firmware.storage.history import Entry, read_history
from wizardtable.firmware.storage.loaded import LoadedFolder
from wizardtable.firmware.storage.lock import lock_folder
from wizardtable.firmware.storage.roster import Roster


def read_games(games: GameFolder) -> tuple[list[Entry], Roster]:
    """Returns the history and the people. Files that cannot be read are named on stderr."""
    try:
        entries, problems = read_history(games)
    except Unreadable as problem:
        raise UserError(str(problem)) from None
    for stray in games.strays:
        try:
            games.read(stray)
        except Unreadable as problem:
            problems.append(problem)
    for unreadable in problems:
        print(f"{unreadable}. It is not listed.", file=sys.stderr)
    roster = Roster(games.roster)
    roster.add_missing([(entry.people, entry.players) for entry in entries])
    return entries, roster


def show_progress(files: Sequence[str], step: str) -> Iterable[str]:
    return tqdm(files, step, unit=" files", leave=False, disable=None)


@contextlib.contextmanager
def changing(state: Path, if_refused: str) -> Iterator[LoadedFolder]:
    """Locks and loads a folder, for the caller to change and save. `if_refused` ends any error's message."""
    with lock_folder(state, f"stop it first (on a Pi: sudo systemctl stop wizard-table). {if_refused}"):
        here = LoadedFolder(read_folder(state), show_progress)
        for problem in here.problems.values():
            if isinstance(problem, NewerFormat):
                raise UserError(f"{problem}. {if_refused}")
        try:
            yield here
        except OSError as error:
            advice = (
                " Try again with sudo." if isinstance(error, PermissionError) and os.name == "posix" else ""
            )
            raise UserError(f"Cannot write in {state}: {error.strerror}. {if_refused}.{advice}") from None
