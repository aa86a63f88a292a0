"""Runs in the guest, as the program under test: `python3 -m probe bare`, or `python3 -m probe run ARGS...`.

It notes the time of each transfer on the real bus, and prints its notes when the program ends.
"""

import signal
import sys
from time import monotonic

import smbus2

# Each transfer is its time and its bytes; each press, when it was seen and when its frame had been sent.
notes = {"transfers": [], "presses": []}
unanswered = []


def after(owner, name, note):
    original = getattr(owner, name)

    def noting(*arguments):
        result = original(*arguments)
        note(result, *arguments)
        return result

    setattr(owner, name, noting)


def note_commands(_, bus, address, control, codes):
    notes["transfers"].append((monotonic(), (control, *codes)))


def note_data(_, bus, message):
    notes["transfers"].append((monotonic(), bytes(message)))


def note_presses(edges, *_):
    for edge in edges:
        if edge.down:
            unanswered.append([edge.at, None])
            notes["presses"].append(unanswered[-1])


def note_frame(*_):
    for press in unanswered:
        press[1] = monotonic()


def watch_presses(*_):
    """Only once the program is ready, so that it imports what it needs in its own order."""
    from wizardtable.firmware.device.daemon import Daemon
    from wizardtable.hardware.buttons import Buttons
    from wizardtable.hardware.panel import Panel

    after(Buttons, "poll", note_presses)
    after(Panel, "show", note_frame)
    after(Daemon, "step", lambda *_: unanswered.clear())


def bare():
    """The least that a program on these libraries does: it has its pins' back end, and draws one frame."""
    from gpiozero.pins.rpigpio import RPiGPIOFactory
    from luma.core.interface.serial import i2c
    from luma.core.render import canvas
    from luma.oled.device import ssd1306

    RPiGPIOFactory()
    with canvas(ssd1306(i2c())) as draw:
        draw.text((0, 0), "20", fill="white")


if __name__ == "__main__":
    after(smbus2.SMBus, "write_i2c_block_data", note_commands)
    after(smbus2.SMBus, "i2c_rdwr", note_data)
    if sys.argv[1] == "bare":
        bare()
    else:
        from wizardtable.firmware.cli import main

        signal.signal(signal.SIGUSR1, watch_presses)
        main(sys.argv[1:])
    notes["transfers"] = [(at, bytes(transfer).hex()) for at, transfer in notes["transfers"]]
    notes["has_shared"] = "aiohttp" in sys.modules
    print(repr(notes))
