"""`doctor --buttons`: a test pattern on which each button lights while it is down."""

import math
import threading
import time

from PIL import Image, ImageDraw

from wizardtable.firmware.appliance.doctor.bounce import BounceMeter
from wizardtable.firmware.drawing.scene import pixels, render
from wizardtable.firmware.play.button_check import ButtonCheck
from wizardtable.firmware.screens.button_test import view_of
from wizardtable.firmware.ui.layout.placing import lay_out
from wizardtable.firmware.ui.layout.viewport import viewport_for
from wizardtable.hardware.peripherals import OpenPeripherals, Peripherals
from wizardtable.hardware.protocols import Edge, Origin, ReadClock

_TONE_HZ = 880
_BEEP_SECONDS = 0.08


def pattern(check: ButtonCheck, size: tuple[int, int]) -> Image.Image:
    """Settings' button test, with a border to show a wrong offset, and chequers to show dead columns."""
    picture = render(pixels(lay_out(view_of(check), (), viewport_for(size))), size)
    draw, (width, height) = ImageDraw.Draw(picture), size
    draw.rectangle((0, 0, width - 1, height - 1), outline=1)
    draw.point([(x, y) for x in range(width) for y in range(height - 11, height) if (x + y) % 2], fill=1)
    return picture


class ButtonTest:
    def __init__(self, open_peripherals: OpenPeripherals, clock: ReadClock = time.monotonic):
        self._clock = clock
        self._woken = threading.Event()
        self.peripherals: Peripherals = open_peripherals(self._woken.set, clock)
        self._meter = BounceMeter()
        self.peripherals.buttons.on_raw_edge = self._meter.see
        self._buttons = self.peripherals.board.buttons
        self._stuck = {button for button in self._buttons if self.peripherals.buttons.is_down(button)}
        self._check = ButtonCheck(self._buttons)
        self._check.down.update(self._stuck)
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
            if untried := [button for button in self._buttons if button not in self._check.tried]:
                print(f"Not pressed and released: {', '.join(untried)}.")
            for pair in self._check.bridged:
                print(self._describe_bridge(*pair))
            return int(
                not self._panel_answers or bool(self._stuck - self._check.tried or self._check.bridged)
            )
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
        for button in sorted(self._stuck):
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
        check = self._check
        bridged, did_all_work = check.bridged, check.all_work
        check.see(edge)
        if edge.down:
            print(self._describe(edge.button, edge.origin), flush=True)
            self.peripherals.buzzer.play(_TONE_HZ)
            self._beep_ends = edge.at + _BEEP_SECONDS
        for pair in check.bridged:
            if pair not in bridged:
                print(self._describe_bridge(*pair), flush=True)
        if check.all_work and not did_all_work:
            print(f"All {len(self._buttons)} buttons work.", flush=True)

    def _draw(self) -> None:
        panel = self.peripherals.panel
        panel.show(pattern(self._check, panel.size))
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
