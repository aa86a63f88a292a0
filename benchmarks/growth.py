"""Whether a long game or a long evening costs more."""

import gc
import os
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.cpu import microseconds, press
from benchmarks.figures import Row, row
from benchmarks.games import PRESSES, in_flight, new_match, up_and_down, virtual, without_decoding


def late_presses() -> Row:
    long = in_flight()
    for line in ("raise 1", "redirect Kit", "counter", "fireball Luna") * 2500:
        long.play(line)
    times: tuple[list[float], list[float]] = [], []
    with virtual(long) as late, virtual(in_flight()) as early:
        for button in up_and_down(240):
            for table, measured in zip((late, early), times, strict=True):
                without_decoding(table.board)
                table.wait(200)
                measured.append(microseconds(partial(press, table, button)))
                table.release(button)
    return row(
        "CPU for a press 10,000 moves in, against a new game", *map(median, times), "{:.0f} µs", "at most 1.2"
    )


def opening_rewind() -> Row:
    long, short = new_match("war"), new_match("war")
    for match, battles in ((long, 2000), (short, 2)):
        for name in islice(cycle(match.setup.names), battles):
            match.play(f"win {name}")
    times: tuple[list[float], list[float]] = [], []
    with virtual(long) as late, virtual(short) as early:
        for _ in range(40):
            for table, measured in zip((late, early), times, strict=True):
                without_decoding(table.board)
                for button in ("a", "down", "down"):
                    table.hold(button)
                    table.wait(700)
                measured.append(microseconds(partial(press, table, "ok")))
                table.release("ok")
                table.hold("b")
    return row("CPU to open Rewind 2,000 moves in, against 2", *map(median, times), "{:.0f} µs", "at most 3")


def resident_mebibytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def long_evening() -> Row:
    # After a winner: OK twice for a rematch.
    presses, sizes = cycle([*PRESSES["fireball"], "ok", "ok"]), []
    with virtual(new_match("fireball")) as table:
        without_decoding(table.board)
        for stretch in (10_000, 90_000):
            for button in islice(presses, stretch):
                table.wait(700)
                table.hold(button)
            sizes.append(resident_mebibytes())
        games = table.daemon.controller.current_game.game_id
    return row(
        f"Memory after 100,000 presses ({games} games), against 10,000", *sizes[::-1], "{:.1f} MiB", "flat"
    )


def rows() -> Iterator[Row]:
    yield late_presses()
    yield opening_rewind()
    yield long_evening()
