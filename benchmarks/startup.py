"""From the start of a process to its first frame, and its resident memory at that moment."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Row, row
from benchmarks.games import in_flight
from wizardtable.firmware.storage.folder import ORDER, UPGRADED, write_order
from wizardtable.firmware.storage.gamefile import file_name, new_game, people_note

ROUNDS = 31
# Both programs get the same mock pins, and a bus that ends the process at the first picture.
_BUS = """
import os, smbus2, gpiozero.pins.mock
class Bus:
    def __init__(self, port): pass
    def write_i2c_block_data(self, *_): pass
    def i2c_rdwr(self, message):
        if any(bytes(message)[1:]):
            os.write(1, open("/proc/self/statm").read().split()[1].encode())
            os._exit(0)
smbus2.SMBus = Bus
gpiozero.Device.pin_factory = gpiozero.pins.mock.MockFactory()
"""
_BARE = """
from luma.core.interface.serial import i2c
from luma.core.render import canvas
from luma.oled.device import ssd1306
with canvas(ssd1306(i2c())) as draw:
    draw.text((0, 0), "20", fill="white")
"""
_OURS = "import sys; from wizardtable.firmware.cli import main; main(['run', '--state', sys.argv[1]])"


def start(program: str, state: Path, cache: Path) -> tuple[float, float]:
    # An installed program has its bytecode already.
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    began = time.monotonic()
    pages = subprocess.check_output(
        [sys.executable, "-c", _BUS + program, state], env=environment, timeout=60
    )
    return (time.monotonic() - began) * 1000, int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def store_with(games: int, state: Path) -> Path:
    (state / "games").mkdir(parents=True)
    match = in_flight()
    names = match.setup.names
    data = new_game("", match.setup, match.entries, people_note(names, names)).data()
    files = [file_name(number, f"{number:016x}") for number in range(1, games + 1)]
    for file in files:
        (state / "games" / file).write_bytes(data)
    (state / ORDER).write_text(write_order(files))
    (state / UPGRADED).touch()
    return state


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        empty, one, many = (store_with(games, folder / str(games)) for games in (0, 1, 10_000))
        programs = ((_BARE, empty), (_OURS, one), (_OURS, empty), (_OURS, many))
        rounds = [[start(*program, folder / "cache") for program in programs] for _ in range(ROUNDS)]
    for index, (figure, form, target) in enumerate(
        (("Start to first frame", "{:.0f} ms", 1.5), ("Resident memory", "{:.1f} MiB", 1.25))
    ):
        bare, resuming, new, crowded = (
            median(run[index] for run in runs) for runs in zip(*rounds, strict=True)
        )
        yield row(f"{figure}, against a bare script", resuming, bare, form, f"at most {target}")
        yield row(f"{figure} with 10,000 games, against none", crowded, new, form, "at most 1.2")
