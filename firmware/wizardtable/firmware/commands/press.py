"""Presses buttons on a simulated device with a fake clock, and prints its last screen."""

import argparse
import contextlib
import tempfile
from pathlib import Path

from PIL import Image

from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.records import print_json, read_record
from wizardtable.firmware.config.configfile import load_config
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.virtual.choosing import labels_of
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.virtual.steps import read_steps, take_steps
from wizardtable.firmware.web.share.switch import Share


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser)
    arguments.add_state(parser, default="keep nothing")
    parser.add_argument("--from", dest="record", metavar="RECORD", help="start a new game from this record")
    parser.add_argument("--png", type=Path, metavar="FILE", help="save the last screen, at 128×64")
    parser.add_argument("--json", action="store_true", help="print the game and the screen's texts as JSON")
    parser.add_argument(
        "steps",
        nargs="*",
        metavar="STEP",
        help="such as ok, seat2, hold:up:2000, turn:-3, wait:5000, choose:Hit, type:Ann or restart",
    )


def main(args: argparse.Namespace) -> int:
    # With an empty address, Share opens no socket and draws no random link.
    config = load_config(args.config, args.board)._replace(share_address="")
    steps = read_steps(args.steps, config.board)
    match = None if args.record is None else read_record(args.record)
    with contextlib.ExitStack() as opened:
        state = args.state or Path(opened.enter_context(tempfile.TemporaryDirectory()))
        virtual = opened.enter_context(VirtualDevice(config, state, match, open_share=Share))
        take_steps(virtual, steps)
        match, picture = virtual.daemon.match, virtual.board.picture()
        result = (match.as_json() if match else {"game": None}) | {
            "screen": virtual.texts,
            "choices": labels_of(virtual.daemon.taps.offered()),
            "numbers": virtual.numbers,
        }
    if args.png:
        try:
            picture.save(args.png, "PNG")
        except OSError as error:
            raise UserError(f"{args.png}: cannot save the picture: {error.strerror}") from None
    if args.json:
        print_json(result)
    else:
        print(text_art(picture))
    return 0


def text_art(picture: Image.Image) -> str:
    """The picture as block characters in a frame. Each character is two pixels, one above the other."""
    width, lit = picture.width, picture.convert("L").tobytes()

    def character(top: int) -> str:
        upper, lower = bool(lit[top]), bool(lit[top + width])
        return " ▀▄█"[upper + 2 * lower]

    starts = range(0, len(lit), 2 * width)
    rows = ["".join(character(start + x) for x in range(width)) for start in starts]
    return "\n".join([f"┌{'─' * width}┐", *(f"│{row}│" for row in rows), f"└{'─' * width}┘"])
