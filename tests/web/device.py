"""A whole device on the real clock and a thread of its own, serving on loopback."""

import contextlib
import socket
import threading
import time
from concurrent.futures import Future

import zxingcpp
from PIL import Image, ImageOps

from wizardtable.engine import Match, replay
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.drawing.scene import texts
from wizardtable.firmware.sharing import Level
from wizardtable.firmware.web.server.server import Server
from wizardtable.firmware.web.share.switch import Share
from wizardtable.firmware.web.simulator.site import Simulator
from wizardtable.hardware.boards import BOARDS, SEATS
from wizardtable.hardware.sim import SimulatedBoard

# Only a failing test waits this long.
TIMEOUT_SECONDS = 30


def loopback_config(board="table", port=0):
    return Config(BOARDS[board], share_address="127.0.0.1", share_port=port)


def until(look):
    """Polls until `look` gives something true, and returns that."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return seen


class Device:
    def __init__(self, state, board="table", match=None, port=0, panel=None):
        config = loopback_config(board)
        if panel:
            config = config._replace(board=config.board._replace(panel=panel))
        self.board = SimulatedBoard(config.board.with_a_dial())
        self._skipped, self._real_time = 0.0, time.monotonic
        self.daemon = Daemon(
            config,
            state,
            self.board.open,
            clock=lambda: self._real_time() + self._skipped,
            new_game=match,
            open_share=Share,
        )
        self.daemon.step()
        self._site = Simulator(config.board)
        self._site.attach(self.daemon, self.board)
        self.server = Server(socket.create_server(("127.0.0.1", port)), self._site)
        self.url = f"http://127.0.0.1:{self.server.port}/"
        self._questions = []
        self.daemon.watchers.append(self._reply)
        self._thread = threading.Thread(target=self.daemon.run, daemon=True)
        self._thread.start()

    def close(self):
        if self._thread.is_alive():
            self.server.close()
            self._site.close()
            self.daemon.stop()
            self._thread.join()
            self.daemon.close()

    def ask(self, question):
        """Runs a function on the daemon's thread, after all that came before has been drawn."""
        answer = Future()
        self.daemon.post(lambda: self._questions.append((question, answer)))
        return answer.result(TIMEOUT_SECONDS)

    def _reply(self):
        while self._questions:
            question, answer = self._questions.pop()
            try:
                answer.set_result(question())
            except Exception as error:
                answer.set_exception(error)

    def skip(self, seconds):
        """Moves the device's clock on, and lets it notice."""
        self._skipped += seconds
        self.ask(lambda: None)

    @contextlib.contextmanager
    def frozen(self):
        """Stops the device's clock, but for `skip` and `press`, so that a busy machine ends no short wait."""
        now = time.monotonic()
        self._real_time = lambda: now
        try:
            yield
        finally:
            self._real_time = time.monotonic

    def pause(self, seconds):
        """Skips once a page has let go, since a button that is still down would count as held."""
        until(lambda: not any(map(self.is_down, (*self.board.board.buttons, *SEATS))))
        self.skip(seconds)

    def press(self, *buttons, after=1):
        """On the pins, each this many seconds `after` the last by the device's clock."""

        def tap(button):
            self._skipped += after - 0.1
            self.board.press(button)
            self._skipped += 0.05
            self.board.release(button)
            self._skipped += 0.05

        for button in buttons:
            self.ask(lambda button=button: tap(button))
        self.ask(lambda: None)

    def play(self, line):
        """Makes a move as a screen would, by its line in the record."""
        scratch = replay(self.record)
        scratch.play(line)
        move = scratch.entries[-1]
        self.ask(lambda: self.daemon.navigator.run(lambda: move))
        self.ask(lambda: None)

    @property
    def record(self):
        return self.ask(lambda: self.daemon.match.record())

    @property
    def texts(self):
        return self.ask(lambda: texts(self.daemon.scene))

    @property
    def game(self):
        daemon = self.daemon
        return self.ask(lambda: daemon.match.as_json() if daemon.match else {"phase": None})

    def is_down(self, button):
        return self.daemon.inputs.is_down(button)

    def share(self):
        """Switches Share on, and returns its link."""
        self.ask(lambda: self.daemon.share.switch_on())
        return until(lambda: self.ask(lambda: self.daemon.share.status.link))

    def allow(self, level=Level.SEATS):
        self.ask(lambda: self.daemon.share.set_level(level))
        self.ask(lambda: None)

    def speak(self, language):
        settings = self.daemon.settings_store.settings
        self.ask(lambda: self.daemon.settings_store.save(settings._replace(language=language)))
        self.ask(lambda: None)

    def stop_sharing(self):
        self.ask(lambda: self.daemon.share.switch_off())
        self.daemon.wait_for_background_jobs()


def played(game, names, *lines, **options):
    match = Match(game, names.split(), **options)
    for line in lines:
        match.play(line)
    return match


def scores(device):
    return [player.get("lives", player.get("cards")) for player in device.game["players"]]


def read_qr_code(picture):
    """With an independent reader, from the panel as a camera would see it: enlarged, on a dark bezel."""
    seen = ImageOps.expand(picture.convert("L"), 16).resize((640, 384), Image.Resampling.NEAREST)
    (code,) = zxingcpp.read_barcodes(seen)
    return code
