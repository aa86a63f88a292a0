"""CPU time of the main thread, beside the usual way of writing the same thing with luma."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median
from typing import Any

from luma.core.render import canvas
from PIL import Image

from benchmarks.figures import Row, row
from benchmarks.games import PRESSES, new_match, virtual, without_decoding
from wizardtable.firmware.drawing import scene
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

ROUNDS = 9
DRAWN = ("drawing.scene", "drawing.fitting")
CORNERS = ((100, 0), (100, 32), (0, 32), (0, 0), (56, 10))


def microseconds(job: Callable[[], object]) -> float:
    start = time.thread_time_ns()
    job()
    return (time.thread_time_ns() - start) / 1000


def press(table: VirtualDevice, button: str) -> None:
    table.board.press(button)
    table.daemon.step()
    table.wait(table.board.board.contacts.press_ms)


def draw_as_usual(device: Any, numbers: list[int], picture: Image.Image | None = None) -> None:
    with canvas(device) as draw:
        if picture:
            draw.bitmap((0, 0), picture, "white")
        for corner, number in zip(CORNERS, numbers, strict=True):
            draw.text(corner, str(number), fill="white")


def forget_drawn_items() -> None:
    """So that no round gains from the one before. Single glyphs stay cached, as they do all evening."""
    for module in [module for name, module in sys.modules.items() if name.endswith(DRAWN) or ".ui." in name]:
        for function in vars(module).values():
            if getattr(function, "__module__", "") == module.__name__ and hasattr(function, "cache_clear"):
                function.cache_clear()


def one_round(stock: Any, frames: list[Image.Image]) -> tuple[float, float]:
    ours, theirs = [], []
    frames.clear()
    forget_drawn_items()
    for game, presses in PRESSES.items():
        with virtual(new_match(game)) as table:
            without_decoding(table.board)
            for button in presses:
                table.wait(1000)
                ours.append(microseconds(partial(press, table, button)))
                state = table.daemon.match.state
                middle = getattr(state, "damage", getattr(state, "pot", 0))
                theirs.append(microseconds(partial(draw_as_usual, stock, [*state.scores, middle])))
                frames.append(scene.render(scene.pixels(table.daemon.scene), (128, 64)))
                table.wait(50)
                table.release(button)
    return mean(ours), mean(theirs)


def rows() -> Iterator[Row]:
    stock = without_decoding(SimulatedBoard(BOARDS["table"])).open_stock_luma()
    frames: list[Image.Image] = []
    ours, theirs = map(median, zip(*(one_round(stock, frames) for _ in range(ROUNDS)), strict=True))
    yield row("CPU from a press to its bytes", ours, theirs, "{:.0f} µs", "at most 0.5")
    as_rows = [frame.tobytes("raw", "1;R") for frame in frames]
    for board, controller in (("table", "SSD1306"), ("waveshare-hat", "SH1106")):
        stock = without_decoding(SimulatedBoard(BOARDS[board])).open_stock_luma()
        peripherals = without_decoding(SimulatedBoard(BOARDS[board])).open(lambda *_: None)
        rounds = [
            [
                mean(microseconds(partial(show, frame)) for frame in its_frames)
                for show, its_frames in ((peripherals.panel.show, as_rows), (stock.display, frames))
            ]
            for _ in range(ROUNDS)
        ]
        peripherals.close()
        ours, theirs = map(median, zip(*rounds, strict=True))
        yield row(
            f"CPU to pack, diff and hand over a frame, {controller}", ours, theirs, "{:.0f} µs", "at most 0.2"
        )
