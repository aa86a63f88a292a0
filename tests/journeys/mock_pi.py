"""`wizard-table run` as a real process, with only smbus2's bus and gpiozero's pins replaced.

    python mock_pi.py STATE BUTTON...

It taps the buttons, and prints the panel's picture in hex after every transfer.
"""

import os
import sys
import threading
import time

import smbus2
from gpiozero import Device

from wizardtable.firmware.cli import main
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard
from wizardtable.hardware.sim.buses import I2cBus

BOARD = BOARDS["table"]
screen, is_up = SimulatedBoard(BOARD), threading.Event()


class WatchedBus(I2cBus):
    def write_i2c_block_data(self, address, control, data):
        super().write_i2c_block_data(address, control, data)
        os.write(1, screen.picture().tobytes().hex().encode() + b"\n")
        if screen.lit:
            is_up.set()


def tap(buttons):
    is_up.wait()
    for button in buttons:
        time.sleep(0.025)
        pin = Device.pin_factory.pin(BOARD.buttons[button][0])
        pin.drive_low()
        time.sleep(0.005)
        pin.drive_high()


if __name__ == "__main__":
    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    smbus2.SMBus = lambda _: WatchedBus(screen.wire, screen.address)
    threading.Thread(target=tap, args=[sys.argv[2:]], daemon=True).start()
    status = main(["run", "--state", sys.argv[1]])
    print("pins in use:", sum(map(len, Device.pin_factory._reservations.values())), file=sys.stderr)
    sys.exit(status)
