"""Lists the stored games in the order they were played."""

import argparse
import sys

from wizardtable.engine.games import GAMES
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import print_json
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.gamefile import Unreadable
from wizardtable.firmware.storage.history import read_history
from wizardtable.firmware.storage.loaded import open_to_read


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_read()
    if args.state and not state.is_dir():
        raise UserError(f"{state} is not a folder; check --state")
    try:
        entries, problems = read_history(open_to_read(state))
    except Unreadable as problem:
        raise UserError(str(problem)) from None
    for unreadable in problems:
        print(f"{unreadable}. It is not listed.", file=sys.stderr)
    if args.json:
        keys = ("id", "game", "players", "winners", "finished", "damaged", "number", "series", "places")
        print_json([{key: getattr(entry, key) for key in (*keys, "scored")} for entry in entries])
        return 0
    for entry in entries:
        result = f"won by {', '.join(entry.winners)}" if entry.winners else "a draw"
        players, title = ", ".join(entry.players), GAMES[entry.game].title
        if entry.scored != entry.winners:
            result = "ended before play"
        result = (result if entry.finished else "unfinished") + (", damaged" if entry.damaged else "")
        game_id = "" if entry.id == entry.number else f" (id {entry.id})"
        print(f"{entry.number:>4}  {title:<12}  {players}: {result}{game_id}")
    if not entries:
        print(f"No games are stored in {state}.")
    return 0
