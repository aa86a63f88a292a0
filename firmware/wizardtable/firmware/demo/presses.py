"""A new device on a fake clock and a temporary folder, and the fingers that perform beats on it."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.ui.bot_game import BUTTON_DOWN, BUTTON_UP, DemoStep
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware.boards import Board


@contextlib.contextmanager
def temporary_device(board: Board) -> Iterator[VirtualDevice]:
    with (
        tempfile.TemporaryDirectory(prefix="wizard-table-demo-") as folder,
        VirtualDevice(Config(board), Path(folder)) as device,
    ):
        yield device


def perform(demo_step: DemoStep, device: VirtualDevice) -> Iterator[int]:
    """Yields the milliseconds before each change. The caller may take as long over them as it likes."""
    end = device.now + demo_step.milliseconds
    buttons, _why, times, hold = demo_step.press or ((), "", 0, 0)
    for _ in range(times):
        for move, length in ((device.board.press, BUTTON_DOWN + hold), (device.board.release, BUTTON_UP)):
            for button in buttons:
                move(button)
            device.step()
            yield from _wait(device, device.now + length)
    yield from _wait(device, end)


def _wait(device: VirtualDevice, end: int) -> Iterator[int]:
    """Stops wherever the device would wake, so that its tunes and animations can be followed."""
    while device.now < end:
        length = max(1, min(end, device.daemon.wakes_at) - device.now)
        yield length
        device.wait(length)
