"""Makes the bots' device, on a fake clock and in a temporary folder, and presses its buttons."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from wizardtable.firmware.bots.game import BUTTON_DOWN, BUTTON_UP, DemoStep
from wizardtable.firmware.bots.presses import BotPress
from wizardtable.firmware.config.configfile import Config
from wizardtable.firmware.virtual.device import VirtualDevice, stand_up
from wizardtable.hardware.boards import Board


@contextlib.contextmanager
def temporary_device(board: Board) -> Iterator[VirtualDevice]:
    with (
        tempfile.TemporaryDirectory(prefix="wizard-table-demo-") as folder,
        VirtualDevice(Config(board, system_language=None), Path(folder)) as device,
    ):
        stand_up(device.daemon)
        yield device


def perform(demo_step: DemoStep, device: VirtualDevice) -> Iterator[int]:
    """Plays a step on the device, yielding the milliseconds before each change for the caller to wait."""
    end = device.now + demo_step.milliseconds
    if demo_step.press:
        for _ in range(demo_step.press.times):
            yield from _press_once(demo_step.press, device)
    yield from _wait(device, end)


def _press_once(press: BotPress, device: VirtualDevice) -> Iterator[int]:
    for button in press.buttons:
        device.board.press(button)
    device.step()
    yield from _wait(device, device.now + BUTTON_DOWN + press.hold)
    for button in press.buttons:
        device.board.release(button)
    device.step()
    yield from _wait(device, device.now + BUTTON_UP)


def _wait(device: VirtualDevice, end: int) -> Iterator[int]:
    """Advances the clock to `end`, stopping whenever the device wakes, so that tunes and animations play."""
    while device.now < end:
        length = max(1, min(end, device.daemon.wakes_at) - device.now)
        yield length
        device.wait(length)
