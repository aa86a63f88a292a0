"""The fixed four-player games, and the devices that they are played on."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue

from wizardtable.engine import Match
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.device.daemon import Daemon
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.firmware.web.share.switch import Share
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

NAMES = ["Nova", "Luna", "Kit", "Fizz"]
PRESSES = {
    "fireball": """
        up up up right up right ok   seat3 up up seat1 up up down ok   up up up up ok right right right ok
        a up up up left a left   up up up up up up up up right right ok   seat1 up up a up
        a left up up right down left ok   up up up up up ok left left up ok   seat4 up up up a right
        seat2 up up up up up up up up ok   up up down ok   up up up up up up right right ok b left ok
        up up up up up up up up up left left ok   up up ok   seat1 up up up up up up up up up up up ok
    """.split(),  # noqa: SIM905
    "war": """
        seat1 seat3 right ok right ok left ok seat2 a up up right right up down up ok right ok seat4 seat4 b
        a left up up right down down right up up up up right down ok ok   right ok left left ok
        a down down down down ok up up right down down right up right down ok   a up up right up ok left ok
        seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1 seat1
        seat1 seat1 seat1 seat1 seat1
    """.split(),  # noqa: SIM905
}
DIRECTIONS = ("up", "down", "left", "right")
# I2C takes nine clock pulses a byte.
BITS_A_BYTE = 9


def new_match(game: str) -> Match:
    return Match(game, NAMES, **({"minutes": 15} if game == "war" else {}))


@contextlib.contextmanager
def virtual(match: Match, board: str = "table") -> Iterator[VirtualDevice]:
    with (
        tempfile.TemporaryDirectory() as state,
        VirtualDevice(Config(BOARDS[board]), Path(state), match) as table,
    ):
        yield table


def without_decoding(board: SimulatedBoard) -> SimulatedBoard:
    """The panel's own work is not the Pi's, so timings leave it out."""
    vars(board.model).update(data=len, command=len)
    return board


def slow_down(board: SimulatedBoard, hertz: int) -> None:
    board.on_wire = lambda size: time.sleep(size * BITS_A_BYTE / hertz)


class Live:
    """The daemon's real loop on the real clock, on a bus that takes as long as I2C would."""

    def __init__(self, daemon: Daemon, board: SimulatedBoard) -> None:
        self.daemon, self.board = daemon, board
        # When each frame's last byte was sent, and how many entries the record had by then.
        self.frames: SimpleQueue[tuple[float, int]] = SimpleQueue()
        daemon.watchers.insert(0, lambda: self.frames.put((time.monotonic(), len(daemon.match.entries))))

    def tap(self, button: str) -> float:
        pressed_at = time.monotonic()
        self.board.press(button)
        time.sleep(0.005)
        self.board.release(button)
        return pressed_at

    def time_press(self, button: str, rest: float = 0.03) -> float:
        """Milliseconds from the pin's edge to the last byte, for a press that makes a move."""
        time.sleep(rest)
        entries = len(self.daemon.match.entries)
        pressed_at = self.tap(button)
        return (self.sent_at(entries + 1) - pressed_at) * 1000

    def sent_at(self, entries: int) -> float:
        while True:
            moment, shown = self.frames.get(timeout=10)
            if shown >= entries:
                return moment


def in_flight() -> Match:
    match = new_match("fireball")
    match.play("fireball Luna")
    return match


def up_and_down(presses: int) -> list[str]:
    """Damage from 1 to 13 and back, again and again."""
    return ["up" if press % 24 < 12 else "down" for press in range(presses)]


@contextlib.contextmanager
def live(hertz: int = 100_000, name: str = "table") -> Iterator[Live]:
    board = SimulatedBoard(BOARDS[name])
    config = Config(board.board, share_address="127.0.0.1", share_port=0)
    with tempfile.TemporaryDirectory() as state:
        daemon = Daemon(config, Path(state), board.open, new_game=in_flight(), open_share=Share)
        daemon.step()
        slow_down(board, hertz)
        device = Live(daemon, board)
        loop = threading.Thread(target=daemon.run)
        loop.start()
        try:
            yield device
        finally:
            daemon.stop()
            loop.join()
            daemon.close()
