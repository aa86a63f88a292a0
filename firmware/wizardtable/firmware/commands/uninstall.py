"""Undo install and install.sh. Saved games, an edited config and Debian's packages stay."""

import argparse

from wizardtable.firmware.appliance.installation import uninstall
from wizardtable.firmware.appliance.target import Target, add_target_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_target_arguments(parser)


def main(args: argparse.Namespace) -> int:
    uninstall(Target(args.root, args.dry_run))
    return 0
