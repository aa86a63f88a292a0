"""Lists everybody's games and wins, or renames somebody. For that, the device must be stopped."""

import argparse
from pathlib import Path

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.names import clean_name
from wizardtable.engine.text import cite
from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.changing import changing
from wizardtable.firmware.commands.records import print_json
from wizardtable.firmware.commands.stored import read_games
from wizardtable.firmware.config import folders
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.play.score import Totals, count_totals
from wizardtable.firmware.storage.loaded import open_to_read
from wizardtable.firmware.storage.roster import have_met


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_state(parser, default="the service's, or your data folder")
    parser.add_argument("--json", action="store_true", help="print a JSON list")
    parser.add_argument("--rename", nargs=2, metavar=("OLD", "NEW"), help="change a name in every game")
    parser.add_argument("--join", action="store_true", help="if NEW is somebody's name, make the two one")


def main(args: argparse.Namespace) -> int:
    state = args.state or folders.state_to_read()
    if (args.state or args.rename) and not state.is_dir():
        raise UserError(f"{state} is not a folder; check --state")
    if args.rename:
        _rename(state, args.rename[0], args.rename[1], args.join)
    elif args.join:
        raise UserError("--join goes with --rename OLD NEW")
    everybody = sorted(
        count_totals(*read_games(open_to_read(state))).values(), key=lambda one: one.person.name.casefold()
    )
    if args.json:
        print_json(list(map(_as_json, everybody)))
    else:
        print("\n".join(map(_as_line, everybody)) or f"Nobody has played in {state}.")
    return 0


def _as_json(totals: Totals) -> dict[str, object]:
    by_game = {game: {"games": totals.games[game], "wins": totals.wins[game]} for game in GAMES}
    return {
        "name": totals.person.name,
        "games": totals.games.total(),
        "wins": totals.wins.total(),
        "by_game": by_game,
    }


def _as_line(totals: Totals) -> str:
    results = [
        f"{totals.wins[game]} of {count} at {GAMES[game].title}"
        for game, count in sorted(totals.games.items())
    ]
    return f"{totals.person.name}: {'won ' + ', '.join(results) if results else 'no finished game'}"


def _rename(state: Path, old_name: str, typed: str, may_join: bool) -> None:
    try:
        old_name, name = clean_name(old_name), clean_name(typed)
    except IllegalMove as error:
        raise UserError(f"--rename: {error}") from None
    with changing(state, "Nobody was renamed") as here:
        person, other = here.roster.named(old_name), here.roster.named(name)
        if person is None:
            raise UserError(f"Nobody in {state} is called {cite(old_name)}; `wizard-table people` lists them")
        if other and other != person:
            tables, theirs = [game.people for game in here.games.values()], here.roster.group(other.id)
            if have_met(here.roster.group(person.id), theirs, tables):
                raise UserError(
                    f"{person.name} and {other.name} have played in the same game; choose another name"
                )
            has_played = any(entry.id in table for entry in theirs for table in tables)
            if not may_join and (other.is_listed or has_played):
                raise UserError(f"Somebody else is called {other.name}; add --join if the two are one person")
        here.roster.rename(person, name)
        here.save()
