"""The `wizard-table` command."""

import argparse
import contextlib
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import TextIO

from wizardtable.firmware.errors import UserError
from wizardtable.hardware.errors import HardwareError

COMMANDS = {
    "sim": "play on a simulated device, in a browser",
    "run": "play on a Raspberry Pi's pins and panel",
    "press": "press buttons on a simulated device, and print its screen",
    "replay": "judge a game record, and print where the game stands",
    "export": "print the record of a stored game, or save them all in a zip",
    "import": "add games from a backup, a state folder or records",
    "history": "list the stored games",
    "people": "list everybody's games and wins, or rename somebody",
    "simulate": "let bots play many games, and print statistics",
    "doctor": "check a Raspberry Pi, and say how to fix what is wrong",
    "keys": "teach it a USB gamepad or arcade kit, and print the config",
    "sd-card": "make a Raspberry Pi's card install or update the program by itself",
    "install": "make a Raspberry Pi boot into the game",
    "uninstall": "undo install, keeping the games",
}
FOR_A_PI = ("run", "doctor", "install", "uninstall")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python sets a standard stream to None if the caller closed it.
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        # Records and JSON are UTF-8 with plain new lines, whatever the system and its locale.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        try:
            return _dispatch(words)
        finally:
            sys.stdout.flush()
    except (UserError, HardwareError) as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        _drop_unwritten(sys.stdout)
        if _is_broken_pipe(error):
            return 141
        is_full = error.errno in (errno.ENOSPC, errno.EFBIG)
        subject = error.filename or ("cannot write the output" if is_full else "wizard-table")
        return _fail(f"{subject}: {error.strerror or error}")


def _is_broken_pipe(error: OSError) -> bool:
    is_as_windows_says_it = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or is_as_windows_says_it


def _fail(message: str) -> int:
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr)
    _drop_unwritten(sys.stderr)
    return 2


def _drop_unwritten(stream: TextIO) -> None:
    """Discards output that cannot be written, or Python would report the error again as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _dispatch(words: list[str]) -> int:
    # Only the chosen command is imported: install.sh runs `install` before any library is there.
    name = words[0] if words and words[0] in COMMANDS else _overview().parse_args(words).command
    command = importlib.import_module(f"wizardtable.firmware.commands.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(prog=f"wizard-table {name}", description=command.__doc__)
    command.add_arguments(parser)
    args = parser.parse_intermixed_args(words[1:])
    if name in FOR_A_PI and sys.platform != "linux":
        raise UserError(f"`{name}` is for a Raspberry Pi. To play on this computer, use `wizard-table sim`.")
    status: int = command.main(args)
    return status


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wizard-table", description="Keeps the score of Fireball, Wizard's War or any game with lives."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('wizard-table')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


if __name__ == "__main__":
    sys.exit(main())
