"""A simulated board's pins, worked by the microsecond, and its sources read as the main loop reads them."""

from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

LOST = "lost"
LOW, HIGH = 0, 1
# What a pin does, as steps for `Scope.play`, and how many presses that is.
FAULTS = {
    "release reported as falling, then rising": ([(LOW, 80), (HIGH, 0.1, LOW), (HIGH, 100)], 1),
    "press reported as rising, then falling": ([(LOW, 0.1, HIGH), (LOW, 80), (HIGH, 100)], 1),
    "noise": ([(LOW, 0.2), (HIGH, 100)], 0),
    "a worn switch": ([(LOW, 60), (HIGH, 12), (LOW, 60), (HIGH, 100)], 1),
    "a rebound": ([(LOW, 60), (HIGH, 15), (LOW, 4), (HIGH, 100)], 1),
}


class Scope:
    """Times are in milliseconds. `seen` has each edge that came out, with its time and when it came out."""

    def __init__(self, board=BOARDS["table"], sim=None):
        self.now, self.seen, self.turns = 0.0, [], 0
        self.is_busy = False
        self.sim = sim or SimulatedBoard(board)
        self.peripherals = self.sim.open(lambda: None, lambda: self.now / 1000)

    def edge(self, pin, level, reported=None):
        """The pin takes a level. Its edge is reported as going to `reported`, if given, or is `LOST`."""
        mock = self.sim.pin_factory.pin(pin)
        mock._state = bool(level)
        if reported != LOST:
            mock.when_changed(0, level if reported is None else reported)
            self.turn()

    def wait(self, milliseconds):
        end = self.now + milliseconds
        while not self.is_busy and (due := self.peripherals.inputs.wakes_at * 1000) <= end + 1e-6:
            self.now = max(self.now, min(due, end))
            self.turn()
        self.now = end

    def play(self, pin, steps):
        """Each step is a level, how long it lasts, and perhaps how its edge is reported."""
        for level, length, *reported in steps:
            self.edge(pin, level, *reported)
            self.wait(length)
        return self

    def turn(self):
        if not self.is_busy:
            self.turns += 1
            for edge in self.peripherals.inputs.poll(self.now / 1000):
                self.seen.append((edge, round(edge.at * 1000, 3), round(self.now, 3)))

    @property
    def edges(self):
        return [(edge.button, edge.down, at) for edge, at, _ in self.seen]

    @property
    def presses(self):
        return [(at, judged) for edge, at, judged in self.seen if edge.down]
