"""Make a Raspberry Pi boot into the game: user, bus, config and service.

Safe to run again. Saved games and an edited config are never touched.
"""

import argparse

from wizardtable.firmware.appliance.installation import install
from wizardtable.firmware.appliance.target import Target, add_target_arguments
from wizardtable.hardware.boards import BOARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", choices=list(BOARDS), help="default: as installed, or else table")
    add_target_arguments(parser)


def main(args: argparse.Namespace) -> int:
    install(Target(args.root, args.dry_run), args.board)
    return 0
