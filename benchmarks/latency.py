"""From a pin's edge to the last byte, in real time on the modelled bus."""

import os
import time
from collections.abc import Iterator
from statistics import median
from unittest import mock

from benchmarks.figures import Row, count, row
from benchmarks.games import live, slow_down, up_and_down, without_decoding
from wizardtable.firmware.drawing.scene import pixels, render
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

STALL_SECONDS = 2
MASHED = 20 * 60
# Taps of one button any closer are bounce. Catching up after the machine stalls must not make such taps.
LEAST_REST_SECONDS = 0.025


def stock_milliseconds(hertz: int) -> float:
    board = without_decoding(SimulatedBoard(BOARDS["table"]))
    stock, times = board.open_stock_luma(), []
    slow_down(board, hertz)
    for _ in range(9):
        start = time.monotonic()
        stock.display(render(0, stock.size))
        times.append((time.monotonic() - start) * 1000)
    return median(times)


def with_a_stalling_disk(presses: int, rest: float) -> float:
    def stall(_: int) -> None:
        time.sleep(STALL_SECONDS)

    with mock.patch.multiple(os, fsync=stall, fdatasync=stall, create=True), live() as device:
        return max(device.time_press(button, rest) for button in up_and_down(presses))


def mash() -> Iterator[Row]:
    with live() as device:
        match, start = device.daemon.match, time.monotonic()
        before = len(match.entries)
        for press, button in enumerate(up_and_down(MASHED)):
            time.sleep(max(LEAST_REST_SECONDS, start + press / 20 - time.monotonic()))
            pressed_at = device.tap(button)
        time.sleep(1)
        yield count("20 presses a second for a minute: lost", MASHED - len(match.entries) + before, "none")
        frames = [device.frames.get() for _ in range(device.frames.qsize())]
        stale = sum(moment > pressed_at and shown < len(match.entries) for moment, shown in frames)
        is_right = (
            device.board.picture().tobytes() == render(pixels(device.daemon.scene), (128, 64)).tobytes()
        )
        yield count(
            "The same: frames until the screen is right", stale + 1 if is_right else "never", "at most 2"
        )


def rows() -> Iterator[Row]:
    for hertz, target in ((100_000, "at most 0.333"), (400_000, "")):
        with live(hertz) as device:
            ours = median(device.time_press(button) for button in up_and_down(96))
        yield row(
            f"Edge to last byte at {hertz // 1000} kHz", ours, stock_milliseconds(hertz), "{:.1f} ms", target
        )
    medians = []
    for name in ("adafruit-bonnet", "table"):
        with live(name=name) as device:
            medians.append(median(device.time_press(button) for button in up_and_down(48)))
    yield row("A joystick's direction at 100 kHz, against a button", *medians, "{:.1f} ms", "80 ms more")
    for pace, presses, rest in (("20 a second", 160, 0.03), ("one every 8 s", 4, 8)):
        figure = f"Slowest press while each sync stalls, {pace}, against the stall"
        yield row(figure, with_a_stalling_disk(presses, rest), STALL_SECONDS * 1000, "{:.0f} ms", "no wait")
    yield from mash()
