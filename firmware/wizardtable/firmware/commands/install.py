"""Make a Raspberry Pi boot into the game: user, bus, config and service.

Safe to run again, and a flag that is left out then stays as installed. Saved games and an edited config are
never touched.
"""

import argparse

from wizardtable.firmware.appliance.generated_config import Flags, add_flags
from wizardtable.firmware.appliance.installation import install
from wizardtable.firmware.appliance.target import Target, add_target_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_flags(parser)
    add_target_arguments(parser)


def main(args: argparse.Namespace) -> int:
    install(Target(args.root, args.dry_run), Flags.from_arguments(args))
    return 0
