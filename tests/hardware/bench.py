"""A simulated board with its rig open and a clock that the test moves."""

import random

from PIL import Image, ImageDraw

from wizardtable.hardware.boards import BOARDS, CONTROLLERS, PanelWiring
from wizardtable.hardware.sim import SimulatedBoard

I2C_PANELS = [PanelWiring(controller) for controller in CONTROLLERS]
SPI_PANELS = [PanelWiring(controller, "spi", port=0, dc=24, reset=25) for controller in CONTROLLERS]
PANELS = [*I2C_PANELS, *SPI_PANELS, BOARDS["waveshare-hat"].panel]


def panel_name(wiring):
    return f"{wiring.controller}-{wiring.bus}-{wiring.rotation}"


def noise(seed):
    return Image.frombytes("1", (128, 64), random.Random(seed).randbytes(1024))


def scribbled(image, chance):
    """A copy with a few boxes, lines and dots changed."""
    image = image.copy()
    draw = ImageDraw.Draw(image)
    for _ in range(chance.randint(1, 8)):
        x, y, size = chance.randrange(128), chance.randrange(64), chance.choice((0, 3, 12, 40, 128))
        shape = chance.choice((draw.rectangle, draw.line))
        shape((x, y, x + chance.randint(0, size), y + chance.randint(0, size)), fill=chance.choice((0, 1)))
    return image


class Bench:
    def __init__(self, wiring=I2C_PANELS[0], board=None):
        self.now = 100.0
        self.edges = []
        self.sim = SimulatedBoard(board or BOARDS["table"]._replace(panel=wiring))
        self.open()

    def open(self):
        self.rig = self.sim.open(lambda *edge: self.edges.append(edge), lambda: self.now)
        self.panel = self.rig.panel

    def shows(self, image):
        return self.sim.picture().tobytes() == image.tobytes()

    def cost(self, action, *arguments):
        before = self.sim.wire_bytes
        action(*arguments)
        return self.sim.wire_bytes - before

    def idle(self, seconds):
        """Calls tend as the main loop would, and returns how often that woke it."""
        end, wakes = self.now + seconds, 0
        while (due := self.panel.tend(self.now)) <= end:
            self.now, wakes = due, wakes + 1
        self.now = end
        return wakes
