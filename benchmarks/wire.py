"""Bytes on the wire, counted on the modelled bus."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from PIL import Image, ImageChops

from benchmarks.figures import Row, count, row
from benchmarks.games import DIRECTIONS, NAMES, PRESSES, in_flight, new_match, virtual
from wizardtable.engine import replay
from wizardtable.firmware.virtual.device import VirtualDevice
from wizardtable.hardware.boards import BOARDS
from wizardtable.hardware.sim import SimulatedBoard

SCREENS = {
    "Flight": "flight",
    "WhoGotHit": "who got hit",
    "FixLives": "fix lives",
    "Blast": "blast",
    "Counting": "counting",
    "Pick": "picking",
    "Referee": "referee",
    "Recount": "recount",
    "Calm": "calm, where these games press only up, which opens the flight",
    "Cross": "the cross, where each opens another screen",
}
# The fixed games press no idle direction, so these get each in turn: a game, its lines, seconds to wait.
TRIED_IN_TURN = {
    "calm": ("fireball", "fireball Luna/hit", 1),
    "clock only": ("war", "minutes 15/mode clock", 1),
    "time is up, counting": ("war", "minutes 1", 61),
    "time is up, clock only": ("war", "minutes 1/mode clock", 61),
    "the ending": ("war", "winner Luna", 1),
}
# What starting a run costs: its commands, and on I2C an address and a control byte before each transfer.
RUN_OVERHEAD = {"table": 10, "waveshare-hat": 3}


def stock_bytes(board: str) -> int:
    simulated = SimulatedBoard(BOARDS[board])
    stock = simulated.open_stock_luma()
    before = simulated.wire_bytes
    stock.display(Image.new("1", (128, 64)))
    return simulated.wire_bytes - before


def bytes_for_runs(old: Image.Image, new: Image.Image, overhead: int) -> int:
    """Each page's changed runs, merged over gaps of up to ten, worked out without the driver's code."""
    changed = ImageChops.logical_xor(old, new)
    pages = (
        "".join("#" if changed.crop((x, y, x + 1, y + 8)).getbbox() else "." for x in range(128))
        for y in range(0, 64, 8)
    )
    return sum(len(run) + overhead for page in pages for run in re.findall(r"#(?:\.{0,10}#)*", page))


class Frames:
    """Measures every frame of a device, apart from its checks on the panel."""

    def __init__(self, table: VirtualDevice) -> None:
        self.sizes: list[tuple[int, int]] = []
        board, show = table.board, table.daemon.peripherals.panel.show

        def measured_show(image: Image.Image, go_on: Callable[[], bool] | None) -> bool:
            picture, before = board.picture(), board.wire_bytes
            is_whole = show(image, go_on)
            ideal = bytes_for_runs(picture, board.picture(), RUN_OVERHEAD[board.board.name])
            self.sizes.append((board.wire_bytes - before, ideal))
            return is_whole

        table.daemon.peripherals.panel.show = measured_show  # type: ignore[method-assign]


def play(board: str) -> tuple[dict[str, list[int]], list[tuple[int, int]]]:
    by_screen, sizes = defaultdict(list), []
    for game, presses in PRESSES.items():
        with virtual(new_match(game), board) as table:
            frames = Frames(table)
            for button in presses:
                table.wait(1000)
                screen, first = type(table.daemon.navigator.top).__name__, len(frames.sizes)
                if button in table.board.board.buttons:
                    table.push(button)
                    if button in DIRECTIONS:
                        by_screen[screen].append(sum(size for size, _ in frames.sizes[first:]))
                    table.wait(50)
                    table.release(button)
            if board == "table" and table.daemon.match.state.phase != "over":
                raise SystemExit(f"The fixed game of {game} no longer ends: {table.texts}")
            sizes += frames.sizes
    return by_screen, sizes


def each_direction(game: str, lines: str, seconds: int) -> Iterator[int]:
    record = f"game {game}/players {' '.join(NAMES)}/{lines}".replace("/", "\n")
    for button in DIRECTIONS:
        with virtual(replay(record)) as table:
            table.wait(seconds * 1000)
            frames = Frames(table)
            table.push(button)
            yield sum(size for size, _ in frames.sizes)


def idle() -> Iterator[Row]:
    with virtual(in_flight()) as table:
        table.wait(1000)
        frames, before, wakes = Frames(table), table.board.wire_bytes, 0
        while table.daemon.wakes_at <= 97_000:
            table.now, wakes = table.daemon.wakes_at, wakes + (table.daemon.wakes_at > table.now)
            table.daemon.step()
        yield count("Idle for 96 s: frames", len(frames.sizes), "none")
        yield count("Idle: bytes a second", f"{(table.board.wire_bytes - before) / 96:.0f}", "under 45")
        yield count("Idle: wakes a second", wakes / 96, "at most 1")


def rows() -> Iterator[Row]:
    for board, panel in (("table", "SSD1306 on I2C"), ("waveshare-hat", "SH1106 on SPI")):
        (by_screen, sizes), stock = play(board), stock_bytes(board)
        if board == "table":
            presses = {name: by_screen[screen] for screen, name in SCREENS.items()}
            for name, moment in TRIED_IN_TURN.items():
                presses[f"{name}, each in turn"] = list(each_direction(*moment))
            for name, costs in presses.items():
                yield row(f"Bytes for a direction: {name}", median(costs), stock, "{:.0f}", "at most 0.2")
        yield row(
            f"Bytes of the largest frame, {panel}", max(size for size, _ in sizes), stock, "{}", "at most 1"
        )
        worst = max(sizes, key=lambda pair: pair[0] / pair[1])
        yield row(f"Bytes of the worst frame against its changed runs, {panel}", *worst, "{}", "at most 1.05")
    yield from idle()
