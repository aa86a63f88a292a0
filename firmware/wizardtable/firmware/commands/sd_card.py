"""Make a card from Raspberry Pi Imager install Wizard Table by itself, or make a card in use update it.

Safe to run again. Saved games and all that Imager set are kept.
"""

import argparse
from pathlib import Path

from wizardtable.firmware.appliance.card import prepare
from wizardtable.firmware.appliance.generated_config import Flags, add_flags
from wizardtable.firmware.appliance.target import add_dry_run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the card's drive that is named bootfs")
    add_flags(parser)
    add_dry_run(parser)


def main(args: argparse.Namespace) -> int:
    prepare(args.folder, Flags.from_arguments(args), args.dry_run)
    return 0
