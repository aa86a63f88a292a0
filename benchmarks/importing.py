"""The time and memory of upgrades and imports. The games are the first release's, by the same players."""

import contextlib
import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.figures import Row, row
from benchmarks.games import new_match
from wizardtable.firmware.cli import main

ROUNDS = 3


def old_folder(state: Path, games: int, rounds: int = 15) -> str:
    (state / "games").mkdir(parents=True)
    rng, setup = Random(state.name), new_match("fireball").record()
    for number in range(1, games + 1):
        targets = rng.choices(("Nova", "Luna", "Kit"), k=rounds)
        moves = "".join(f"fireball {name}\nraise 1\nraise 1\ncover\n" for name in targets)
        (state / f"games/{number:06}.txt").write_text(f"# wizard-table format 1\n{setup}{moves}")
    return str(state)


def seconds_to_import(games: int) -> float:
    with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
        here, there = (old_folder(Path(name, folder), games) for folder in ("here", "there"))
        began = time.process_time()
        assert main(["import", there, "--state", here]) == 0
        return time.process_time() - began


def peak_mebibytes(*words: str) -> float:
    command = [sys.executable, "-m", "wizardtable.firmware.cli", *words]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024


def memory_rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        one, here, there = (
            old_folder(Path(name, folder), games, rounds=40)
            for folder, games in (("one", 1), ("here", 10_000), ("there", 10_000))
        )
        least, target = peak_mebibytes("press", "--state", one), "under 143 MiB (150 MB)"
        upgrade = peak_mebibytes("press", "--state", here)
        yield row("Peak memory upgrading 10,000 games, against one", upgrade, least, "{:.0f} MiB", target)
        merge = peak_mebibytes("import", there, "--state", here)
        yield row("The same, importing 10,000 more", merge, least, "{:.0f} MiB", target)


def rows() -> Iterator[Row]:
    # First, since a child's peak includes this process's memory when it was started.
    yield from memory_rows()
    few, many = (min(seconds_to_import(games) for _ in range(ROUNDS)) for games in (1000, 4000))
    yield row("Importing 4,000 games into 4,000, against 1,000 into 1,000", many, few, "{:.1f} s", "about 4")
