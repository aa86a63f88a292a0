"""What is played on the emulated Zero, and what its reports mean. Times there are instructions."""

from typing import NamedTuple

from benchmarks.games import NAMES, PRESSES, in_flight, new_match, up_and_down
from tests.zero import machine
from wizardtable.engine import Match
from wizardtable.firmware.storage.gamefile import UID_DIGITS, file_name, new_game, people_note
from wizardtable.firmware.timing import SECOND, to_milliseconds
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim.models import Ssd1306

BOARD = BOARDS["table"]
CONFIG = 'backend = "rpigpio"\n[share]\naddress = "127.0.0.1"\n'
# Longer than any guard, and in step with neither the poll of the pins nor the panel's upkeep.
PACE_SECONDS = 1.013
CHAIRS = (1, 3, 4, 6)
MILLIONS = 1000  # of instructions in a second


class Session(NamedTuple):
    match: Match | None
    taps: list[tuple[float, str]]  # seconds after the program is ready, and the button
    command: str = "run"

    def for_the_guest(self):
        files = {"config.toml": CONFIG}
        if self.match is not None:
            file = file_name(1, "0" * UID_DIGITS)
            names = self.match.setup.names
            game = new_game(file, self.match.setup, self.match.entries, people_note(names, names))
            files[f"state/games/{file}"] = game.data().decode()
            files |= {"state/order": f"{file}\n", "state/format": ""}
        return {
            "arguments": [self.command, "--state", "state", "--config", "config.toml"],
            "files": files,
            "taps": [(at, BOARD.buttons[button][0]) for at, button in self.taps],
        }


def paced(buttons, start=PACE_SECONDS, pace=PACE_SECONDS):
    return [(start + index * pace, button) for index, button in enumerate(buttons)]


def whole_game(game):
    return Session(new_match(game), paced(PRESSES[game]))


def with_chairs(game):
    seats = {f"seat{player}": f"seat{chair}" for player, chair in enumerate(CHAIRS, 1)}
    options = {"minutes": 15} if game == "war" else {}
    buttons = [seats.get(button, button) for button in PRESSES[game]]
    return Session(Match(game, NAMES, chairs=CHAIRS, **options), paced(buttons))


def switching_share_on():
    """The menu's Share, back to the game at once, and twelve presses a second while the server starts."""
    opening = paced(["b", "a", "down", *["up"] * 5, "ok", "ok"])
    return Session(in_flight(), opening + paced(["b", "b", *up_and_down(20)], opening[-1][0] + 0.083, 0.083))


BARE = Session(None, [], "bare")


class Report:
    def __init__(self, notes):
        self.notes = notes
        self.games = notes["games"]

    def pictures(self):
        """The display after each transfer, with the time."""
        model = Ssd1306()
        for at, transfer in self.notes["transfers"]:
            control, *content = bytes.fromhex(transfer)
            (model.data if control else model.command)(bytes(content))
            yield at, model.picture()

    @property
    def to_first_picture(self):
        first = next(at for at, picture in self.pictures() if picture.getbbox())
        return (first - self.notes["started"]) * MILLIONS

    @property
    def to_ready(self):
        return (self.notes["ready"] - self.notes["started"]) * MILLIONS

    def presses(self, from_pin=False):
        """For each press that changed the picture, all that the processor did until the last byte was sent.

        That is counted from the moment when the contact had lasted long enough, or else from the pin's fall.
        """
        costs = {}
        for index, (fell, (seen, sent)) in enumerate(
            zip(self.notes["taps"], self.notes["presses"], strict=True)
        ):
            counts_at = to_milliseconds(seen + BOARD.contacts.press_ms / SECOND) / SECOND
            if sent is not None:
                costs[index] = (sent - (fell if from_pin else counts_at)) * MILLIONS
        return costs


def play(sessions):
    reports = machine.play([session.for_the_guest() for session in sessions.values()])
    return dict(zip(sessions, map(Report, reports), strict=True))
