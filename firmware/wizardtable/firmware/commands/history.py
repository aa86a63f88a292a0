"""Lists the stored games in the order they were played."""

import argparse
from collections.abc import Sequence
from typing import Any

from wizardtable.engine.games import GAMES
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import print_json
from wizardtable.firmware.commands.stored import read_games
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.storage.history import Entry
from wizardtable.firmware.storage.loaded import open_to_read


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_read()
    if args.state and not state.is_dir():
        raise UserError(f"{state} is not a folder; check --state")
    entries, roster = read_games(open_to_read(state))
    listed = [_as_json(entry, roster.names(entry.people, entry.players)) for entry in entries]
    if args.json:
        print_json(listed)
        return 0
    for entry, game in zip(entries, listed, strict=True):
        result = f"won by {', '.join(game['winners'])}" if entry.winners else "a draw"
        result = "ended before play" if entry.unplayed else result if entry.finished else "unfinished"
        remarks = filter(None, [result, entry.damaged and "damaged", entry.copy and "a copy", entry.day])
        players, title = ", ".join(game["players"]), GAMES[entry.game].title
        game_id = "" if entry.id == entry.number else f" (id {entry.id})"
        print(f"{entry.number:>4}  {title:<12}  {players}: {', '.join(map(str, remarks))}{game_id}")
    if not entries:
        print(f"No games are stored in {state}.")
    return 0


def _as_json(entry: Entry, names: Sequence[str]) -> dict[str, Any]:
    keys = ("id", "game", "finished", "damaged", "number", "series", "places", "copy")
    return {key: getattr(entry, key) for key in keys} | {
        "players": list(names),
        "winners": [names[seat] for seat in entry.winners],
        "scored": [] if entry.copy else [names[seat] for seat in entry.scored],
        "day": entry.day or None,
    }
