"""`doctor --buttons`: a test pattern on which each button lights while it is down."""

import math
import threading
import time
from collections.abc import Set

from PIL import Image, ImageChops, ImageDraw

from wizardtable.firmware.appliance.doctor.bounce import BounceMeter
from wizardtable.firmware.appliance.doctor.bridges import BridgeFinder
from wizardtable.firmware.drawing.scene import label, pixels, render
from wizardtable.hardware.boards import CONTROLS, SEATS, Board
from wizardtable.hardware.peripherals import OpenPeripherals, Peripherals
from wizardtable.hardware.protocols import Edge, Origin, ReadClock

_TONE_HZ = 880
_BEEP_SECONDS = 0.08

_Box = tuple[int, int, int, int]


def tile(button: str) -> _Box:
    if button in SEATS:
        left = 5 + 17 * SEATS.index(button)
        return left, 47, left + 15, 59
    row, column = divmod(CONTROLS.index(button), 4)
    return 3 + 31 * column, 15 + 16 * row, 31 + 31 * column, 27 + 16 * row


def pattern(board: Board, down: Set[str], tried: Set[str]) -> Image.Image:
    """The test picture. Its border shows a wrong controller or offset, its chequers dead rows or columns."""
    words = [label("All buttons work" if tried >= set(board.buttons) else "Press each button", 64, 4)]
    shapes = Image.new("1", (128, 64))
    draw = ImageDraw.Draw(shapes)
    draw.point([(x, y) for x in range(96, 125) for y in range(31, 44) if (x + y) % 2], fill=1)
    for button in board.buttons:
        left, top, right, _ = box = tile(button)
        name = "OK" if button == "ok" else button.removeprefix("seat").title()
        words.append(label(name, (left + right + 1) // 2, top + 3))
        if button in down or button in tried:
            draw.rectangle(box, outline=1, fill=int(button in down))
    return _framed(ImageChops.logical_xor(shapes, render(pixels(words), shapes.size)), *board.panel.size)


def _framed(middle: Image.Image, width: int, height: int) -> Image.Image:
    picture = Image.new("1", (width, height))
    picture.paste(middle, ((width - middle.width) // 2, (height - middle.height) // 2))
    ImageDraw.Draw(picture).rectangle((0, 0, width - 1, height - 1), outline=1)
    return picture


class ButtonTest:
    def __init__(self, open_peripherals: OpenPeripherals, clock: ReadClock = time.monotonic):
        self._clock = clock
        self._woken = threading.Event()
        self.peripherals: Peripherals = open_peripherals(self._woken.set, clock)
        self._meter = BounceMeter()
        self.peripherals.buttons.on_raw_edge = self._meter.see
        self._buttons = self.peripherals.board.buttons
        self._down = {button for button in self._buttons if self.peripherals.buttons.is_down(button)}
        self._tried: set[str] = set()
        self._bridges = BridgeFinder()
        self._bridged: list[tuple[str, str]] = []
        self._stuck = set(self._down)
        self._clicks = 0
        self._beep_ends = 0.0
        self._panel_answers = True

    def run(self) -> int:
        """Runs the test until Ctrl-C. Returns 1 if the panel is not answering then, or a button is faulty."""
        try:
            self.begin()
            while True:
                self.step()
        except KeyboardInterrupt:
            print("", *self._meter.report(self.peripherals.board.contacts), sep="\n")
            if untried := [button for button in self._buttons if button not in self._tried]:
                print(f"Not pressed and released: {', '.join(untried)}.")
            for pair in self._bridged:
                print(self._describe_bridge(*pair))
            return int(not self._panel_answers or bool(self._stuck - self._tried or self._bridged))
        finally:
            self.peripherals.close()

    def begin(self) -> None:
        self._draw()
        print(
            "Press each button a few times: it lights on the panel, and keeps a frame. "
            "Ctrl-C ends the test, and says how they bounce.",
            flush=True,
        )
        if self.peripherals.board.dial:
            print("Turn the dial too: each click should print one line.", flush=True)
        for button in sorted(self._down):
            print(
                f"{self._name(button)} is down already. If nobody holds it, it is shorted, "
                "or active_high under [contacts] in the config is wrong for it.",
                flush=True,
            )

    def step(self, wait: bool = True) -> None:
        """Handles the next edge or deadline."""
        now = self._clock()
        due = min(self.peripherals.panel.maintain(now), self.peripherals.inputs.wakes_at)
        if now >= self._beep_ends:
            self.peripherals.buzzer.play(None)
        else:
            due = min(due, self._beep_ends)
        self._woken.wait(max(0.0, due - now) if wait else 0)
        self._woken.clear()
        edges = self.peripherals.inputs.poll(self._clock())
        for edge in edges:
            self._take(edge)
        # Drawing while a pin bounces would delay its debouncing.
        if edges or self.peripherals.inputs.settled_until == math.inf:
            self._draw()

    def _take(self, edge: Edge) -> None:
        button, down, at, origin = edge
        if down:
            self._down.add(button)
            if origin is Origin.BOARD:
                self._bridges.see_press(button, at)
            print(self._describe(button, origin), flush=True)
            self.peripherals.buzzer.play(_TONE_HZ)
            self._beep_ends = at + _BEEP_SECONDS
            return
        self._down.discard(button)
        if origin is Origin.BOARD:
            self._judge(button)

    def _judge(self, released: str) -> None:
        worked = self._working()
        self._tried.add(released)
        known, self._bridged = self._bridged, self._bridges.pairs()
        for pair in self._bridged:
            if pair not in known:
                print(self._describe_bridge(*pair), flush=True)
        if worked != self._working() == set(self._buttons):
            print(f"All {len(self._buttons)} buttons work.", flush=True)

    def _working(self) -> set[str]:
        return self._tried.difference(*self._bridged)

    def _draw(self) -> None:
        panel = self.peripherals.panel
        panel.show(pattern(self.peripherals.board, self._down, self._working()))
        if panel.fault and self._panel_answers:
            print(
                f"The panel does not answer ({panel.fault}). `wizard-table doctor` can say why.", flush=True
            )
        elif not panel.fault and not self._panel_answers:
            print("The panel answers now.", flush=True)
        self._panel_answers = not panel.fault

    def _describe(self, button: str, origin: Origin) -> str:
        if origin is Origin.DIAL:
            self._clicks += 1 if button == "up" else -1
            return f"dial {'clockwise' if button == 'up' else 'anticlockwise'}, to {self._clicks}"
        return self._name(button) if origin is Origin.BOARD else f"{button} (a USB key)"

    def _describe_bridge(self, one: str, other: str) -> str:
        return (
            f"{self._name(one)} and {self._name(other)} close only together. "
            "If you pressed just one, their wires or solder touch."
        )

    def _name(self, button: str) -> str:
        return f"{button} (GPIO {' or '.join(map(str, self._buttons[button]))})"
