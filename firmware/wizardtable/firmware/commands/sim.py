"""Plays on a simulated device, in a browser."""

import argparse
import contextlib
import errno
import os
import socket
import sys
import threading
import webbrowser
from concurrent.futures import Future
from datetime import date
from pathlib import Path
from queue import SimpleQueue

from wizardtable.firmware.commands import arguments
from wizardtable.firmware.commands.check_up import check_up
from wizardtable.firmware.commands.stopping import stopped_by
from wizardtable.firmware.config import folders
from wizardtable.firmware.config.configfile import Config, load_config
from wizardtable.firmware.config.system_language import system_language
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.play.language import stored_language, use_language
from wizardtable.firmware.storage.settingsfile import SETTINGS
from wizardtable.firmware.virtual.device import stand_up
from wizardtable.firmware.web.server.server import Server
from wizardtable.firmware.web.share.switch import Share
from wizardtable.firmware.web.simulator.site import Simulator
from wizardtable.hardware.sim import SimulatedBoard

LOOPBACK = "127.0.0.1"
# A fixed port, so that an open page finds the simulator again after a restart.
DEFAULT_PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_board(parser)
    arguments.add_state(parser)
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"0 picks a free one (default: {DEFAULT_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument(
        "--demo", action="store_true", help="watch bots play first; saved games are left alone until you play"
    )


def main(args: argparse.Namespace) -> int:
    config = load_config(args.config, args.board)._replace(system_language=system_language())
    with contextlib.ExitStack() as opened:
        device = _Device(config, args.state or folders.own_state())
        opened.enter_context(stopped_by(device.stop))
        opened.callback(device.close)
        site = Simulator(config.board, device.ask if args.demo else None)
        opened.callback(site.close)
        if args.demo:
            device.use_its_language()
        else:
            device.open(site)
        server = Server(_listen(args.port), site)
        opened.callback(server.close)
        url = f"http://{LOOPBACK}:{server.port}/"
        print(f"Wizard Table is at {url}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=_open_browser, args=(url, server.port), daemon=True).start()
        device.run(site)
    return 0


class _Device:
    """The device that people play on. Opening it locks the state folder, so --demo opens it on request."""

    def __init__(self, config: Config, state: Path) -> None:
        self._config, self._state = config, state
        self._daemon: Daemon | None = None
        self._stopped = False
        self._requests: SimpleQueue[Future[str | None] | None] = SimpleQueue()

    def use_its_language(self) -> None:
        """Switches to the language in the stored settings, for the demo, without opening the device."""
        use_language(stored_language(self._state / SETTINGS), self._config)

    def open(self, site: Simulator) -> None:
        board = SimulatedBoard(self._config.board.with_a_dial())
        is_new = not os.path.lexists(self._state / SETTINGS)
        self._daemon = Daemon(
            self._config,
            self._state,
            board.open,
            today=date.today,
            check_up=lambda: check_up(self._state),
            open_share=Share,
        )
        if is_new:
            stand_up(self._daemon)
        self._daemon.step()
        # Pages must not see the device without its game, so wait for any upgrade of old games. It is quick.
        self._daemon.wait_for_background_jobs()
        self._daemon.step()
        site.attach(self._daemon, board)

    def ask(self) -> Future[str | None]:
        """Asks `run` to open the device, from any thread. The result is None, or an error message."""
        answer: Future[str | None] = Future()
        answer.set_running_or_notify_cancel()
        self._requests.put(answer)
        return answer

    def run(self, site: Simulator) -> None:
        while self._daemon is None and (answer := self._requests.get()):
            try:
                self.open(site)
                answer.set_result(None)
            except UserError as error:
                answer.set_result(str(error))
        if self._daemon and not self._stopped:
            self._daemon.run()

    def stop(self) -> None:
        """Makes `run` return. Safe from a signal handler, and from any thread."""
        self._stopped = True
        self._requests.put(None)
        if self._daemon:
            self._daemon.stop()

    def close(self) -> None:
        if self._daemon:
            self._daemon.close()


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
