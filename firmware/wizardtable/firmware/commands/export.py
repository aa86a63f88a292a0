"""Prints the record of a stored game, or saves a backup of them all. Safe while the daemon runs."""

import argparse
import os
import sys
from pathlib import Path

from wizardtable.engine import Match
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage import disk
from wizardtable.firmware.storage.backup import make_zip, read_folder
from wizardtable.firmware.storage.folder import GameFolder
from wizardtable.firmware.storage.gamefile import StoredGame, Unreadable
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.storage.loaded import LoadedFolder, open_to_read
from wizardtable.firmware.storage.roster import Roster


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_state(parser, default="the service's, or your data folder")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--game", type=int, metavar="ID", help="an id from `wizard-table history`")
    which.add_argument("--number", type=int, metavar="N", help="the number that History shows for the game")
    which.add_argument(
        "--all", type=Path, metavar="FILE.zip", help="save the games, people and settings there"
    )


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_read()
    if args.all:
        _back_up(state, args.all)
        return 0
    key, value = ("id", args.game) if args.number is None else ("number", args.number)
    games = open_to_read(state)
    stored, match = _latest(games) if value is None else _earlier(games, key, value)
    if stored.fault:
        print(f"{stored.fault[0]}. Printing the part that is sure.", file=sys.stderr)
    roster = Roster(games.roster)
    roster.add_missing([(stored.people, stored.names)])
    print(roster.with_names(stored, match).record(), end="")
    return 0


def _back_up(state: Path, path: Path) -> None:
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path}: give the backup a name that ends in .zip")
    if path.is_dir():
        raise UserError(f"{path} is a folder; give the backup another name")
    loaded = LoadedFolder(read_folder(state))
    for problem in loaded.problems.values():
        print(f"{problem}. The backup cannot bring it back.", file=sys.stderr)
    if not (loaded.games or loaded.settings):
        raise UserError(f"No game is stored in {state}; check --state")
    kept = disk.spare_name(path, "old") if os.path.lexists(path) else None
    try:
        disk.write_all([(path, make_zip(loaded.backup, loaded.problems))], keep={path: "old"})
    except OSError as error:
        raise UserError(f"{path}: cannot save the backup: {error.strerror}") from None
    games, settings = len(loaded.games), " and the settings" if loaded.settings else ""
    print(f"Saved {games} {'game' if games == 1 else 'games'}{settings} in {path}.")
    if kept:
        print(f"The file that was there is kept as {kept}.")


def _latest(games: GameFolder) -> tuple[StoredGame, Match]:
    latest, problems = games.latest()
    if latest is None:
        raise UserError(
            str(problems[0]) if problems else f"No game is stored in {games.state}; check --state"
        )
    for problem in problems:
        print(f"{problem}. Printing the game before it.", file=sys.stderr)
    return latest


def _earlier(games: GameFolder, key: str, value: int) -> tuple[StoredGame, Match]:
    try:
        for entry in read_history(games)[0]:
            if getattr(entry, key) == value:
                return games.read(entry.file)
    except Unreadable as problem:
        raise UserError(str(problem)) from None
    raise UserError(f"No game in {games.state} has the {key} {value}; `wizard-table history` lists them")
