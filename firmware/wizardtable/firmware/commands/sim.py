"""Plays on a simulated device, in a browser."""

import argparse
import contextlib
import errno
import os
import signal
import socket
import sys
import threading
import webbrowser

from wizardtable.firmware import arguments, folders
from wizardtable.firmware.config import load_config
from wizardtable.firmware.daemon import Daemon
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.web.server import Server
from wizardtable.firmware.web.simulator import Simulator
from wizardtable.hardware.sim import SimulatedBoard

LOOPBACK = "127.0.0.1"
# Always the same, so that an open page finds the simulator again after a restart.
USUAL_PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser)
    arguments.add_state(parser)
    parser.add_argument(
        "--port",
        type=_port,
        default=USUAL_PORT,
        metavar="N",
        help=f"0 picks a free one (default: {USUAL_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def main(args: argparse.Namespace) -> int:
    config = load_config(args.config, args.board)
    board = SimulatedBoard(config.board)
    with contextlib.ExitStack() as opened:
        daemon = Daemon(config, args.state or folders.own_state(), board.open)
        opened.callback(daemon.close)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: daemon.stop())
        daemon.step()
        server = Server(_listen(args.port), Simulator(daemon, board))
        opened.callback(server.close)
        url = f"http://{LOOPBACK}:{server.port}/"
        print(f"Wizard Table is at {url}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open_browser, args=(url, server.port), daemon=True).start()
        daemon.run()
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError("use a whole number from 0 to 65535")
    return int(text)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = f"cannot be opened: {os.strerror(error.errno or 0)}"
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another simulator"
        advice = "Choose another with --port N, or any free one with --port 0."
        raise UserError(f"Port {port} {cause}. {advice}") from None


def _open_browser(url: str, port: int) -> None:
    # With no desktop, Python would start a text browser in this terminal, which cannot show the page.
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    has_desktop = sys.platform != "linux" or any(os.environ.get(name) for name in settings)
    with contextlib.suppress(webbrowser.Error):
        if has_desktop and webbrowser.open(url):
            return
    print(
        f"No browser could be opened, so open {url} in one yourself.\n"
        f"From another computer, first run: ssh -L {port}:{LOOPBACK}:{port} USER@THIS-COMPUTER",
        file=sys.stderr,
    )
