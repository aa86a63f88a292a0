"""How `import` grows with the number of games, all by the same players and from the first release."""

import contextlib
import io
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.figures import Row, row
from benchmarks.games import new_match
from wizardtable.firmware.cli import main

ROUNDS = 3


def old_folder(state: Path, games: int) -> str:
    (state / "games").mkdir(parents=True)
    rng, setup = Random(state.name), new_match("fireball").record()
    for number in range(1, games + 1):
        moves = "".join(f"fireball {name}\nhit\n" for name in rng.choices(("Nova", "Luna", "Kit"), k=15))
        (state / f"games/{number:06}.txt").write_text(f"# wizard-table format 1\n{setup}{moves}")
    return str(state)


def seconds_to_import(games: int) -> float:
    with tempfile.TemporaryDirectory() as name, contextlib.redirect_stdout(io.StringIO()):
        here, there = (old_folder(Path(name, folder), games) for folder in ("here", "there"))
        began = time.process_time()
        assert main(["import", there, "--state", here]) == 0
        return time.process_time() - began


def rows() -> Iterator[Row]:
    few, many = (min(seconds_to_import(games) for _ in range(ROUNDS)) for games in (1000, 4000))
    yield row("Importing 4,000 games into 4,000, against 1,000 into 1,000", many, few, "{:.1f} s", "about 4")
