"""Lets bots play many games with virtual cards, and prints how long they last and who wins."""

import argparse
import re
import sys
from fractions import Fraction
from pathlib import Path

from tqdm import tqdm

from wizardtable.engine import IllegalMove
from wizardtable.engine.games import GAMES
from wizardtable.engine.text import cite, listed
from wizardtable.firmware.bots.game import SimulationSetup
from wizardtable.firmware.commands.records import print_json
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.games.bot_games import bot_games
from wizardtable.firmware.statistics.recordfolder import RecordFolder
from wizardtable.firmware.statistics.report import Report
from wizardtable.firmware.statistics.runner import Simulation, run, usable_cores

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
MAX_GAMES = 1_000_000_000


class _PrintFile(argparse.Action):
    """A flag that prints a file and exits. Like --help, it needs no other argument."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(self.const.read_text(encoding="utf-8"), end="", flush=True)
        parser.exit()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=list(bot_games()))
    sizes = (f"{GAMES[game].players[0]} to {GAMES[game].players[-1]} for {game}" for game in bot_games())
    add("--players", type=int, default=2, metavar="N", help=f"{', '.join(sizes)} (default 2)")
    add("--games", type=int, default=10_000, metavar="N", help="how many to play (default 10000)")
    add("--seed", type=int, default=1, metavar="N", help="the same seed gives the same games (default 1)")
    for flag, games in _game_flags().items():
        add(f"--{flag}", dest=flag, help="; ".join(f"{game}: {words}" for game, words in games.items()))
    add("--pace", type=_amount, default="5", metavar="S", help="seconds a battle or turn takes (default 5)")
    add("--minutes", type=_amount, default="15", metavar="M", help="count games that end in M (default 15)")
    add("--records", type=Path, metavar="DIR", help="write each game's record into this folder")
    add("--json", action="store_true", help="print JSON")
    for bot_game in bot_games().values():
        for flag, (words, path) in bot_game.printouts.items():
            add(f"--{flag}", action=_PrintFile, nargs=0, const=path, help=words)


def _game_flags() -> dict[str, dict[str, str]]:
    """For each flag that only some games take, its help in each of them."""
    flags: dict[str, dict[str, str]] = {}
    for game, bot_game in bot_games().items():
        for flag, words in bot_game.flags.items():
            flags.setdefault(flag, {})[game] = words
    return flags


def main(args: argparse.Namespace) -> int:
    if not 1 <= args.games <= MAX_GAMES:
        raise UserError(f"--games cannot be {args.games}; give 1 to {MAX_GAMES:,}")
    setup = _setup(args)
    records = RecordFolder(args.records, setup.dealer.setup, args.games) if args.records else None
    simulation = Simulation(setup.dealer, args.games, args.seed, records)
    # The workers may be forked, which is unsafe while tqdm's monitor thread runs.
    tqdm.monitor_interval = 0
    with tqdm(total=simulation.games, unit=" games", leave=False, disable=None, miniters=1) as bar:
        tally = run(simulation, usable_cores(), bar.update)
    if tally.games:
        report = Report(simulation, tally, setup, bot_games()[args.game].counts, args.pace, args.minutes)
        if args.json:
            print_json(report.as_json())
        else:
            print(report)
    if tally.games < simulation.games:
        print(f"Interrupted after {tally.games:,} of {simulation.games:,} games.", file=sys.stderr)
        return 130
    return 0


def _setup(args: argparse.Namespace) -> SimulationSetup:
    rules = GAMES[args.game]
    if args.players not in rules.players:
        least, most = rules.players[0], rules.players[-1]
        raise UserError(f"--players cannot be {args.players}; {rules.title} is for {least} to {most}")
    given = {flag: text for flag in _game_flags() if (text := vars(args)[flag]) is not None}
    for flag in given:
        if args.game not in (games := _game_flags()[flag]):
            raise UserError(f"--{flag} is for {listed(games, 'and')}, not {rules.title}")
    try:
        return bot_games()[args.game].simulation_setup(NAMES[: args.players], given)
    except IllegalMove as error:
        raise UserError(str(error)) from None


def _amount(text: str) -> Fraction:
    if not re.fullmatch(r"\d{1,6}|\d{0,6}\.\d{1,6}", text) or not Fraction(text):
        raise argparse.ArgumentTypeError(f"{cite(text)} is not a number above 0, written like 4 or 2.5")
    return Fraction(text)
