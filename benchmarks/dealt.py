"""Dealt games: War against the published figures, then its speed, its scaling and its memory."""

import json
import multiprocessing
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import Any

from benchmarks.figures import Row, row
from wizardtable.engine.dealt import WarDealer
from wizardtable.firmware.statistics.runner import BATCH, Simulation, game_seed, run, usable_cores

SEED = 1
DEALER = WarDealer(["Ann", "Bo"], deck=52)

# A child's peak memory starts from its parent's, so a bare interpreter stands in between.
_MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""
_COMMAND = "import sys; from wizardtable.firmware.cli import main; sys.exit(main())"


def bare_game(seed: str) -> tuple[int, int]:
    """The battles and the winner of two-player War, using none of the engine.

    It draws random numbers as the dealer does, so it plays the very same games and checks them too.
    """
    rng = Random(seed)
    coin, shuffle = rng.random, rng.shuffle
    deck = [rank for rank in range(2, 15) for _ in range(4)]
    shuffle(deck)
    first, second = deque(deck[:26]), deque(deck[26:])
    battles = 0
    while first and second:
        battles += 1
        a, b = first.popleft(), second.popleft()
        if a != b:
            (first if a > b else second).extend((b, a) if coin() < 0.5 else (a, b))
            continue
        pot = [a, b]
        while a == b:
            if (len(first) < 3) != (len(second) < 3):
                return battles, int(len(first) < 3)
            if not first and not second:
                while a == b:
                    a, b = rng.randrange(3), rng.randrange(3)
                return battles, int((a + 1) % 3 == b)
            for _ in range(min(4, len(first))):
                pot.append(a := first.popleft())
            for _ in range(min(4, len(second))):
                pot.append(b := second.popleft())
        shuffle(pot)
        (first if a > b else second).extend(pot)
    return battles, int(not first)


def bare_batch(first: int) -> int:
    return sum(bare_game(game_seed(SEED, number))[0] for number in range(first, first + BATCH))


def bare(games: int, cores: int) -> int:
    firsts = range(1, games + 1, BATCH)
    if cores == 1:
        return sum(map(bare_batch, firsts))
    with multiprocessing.Pool(cores) as pool:
        return sum(pool.map(bare_batch, firsts))


def dealt(games: int, cores: int) -> int:
    tally = run(Simulation(DEALER, games, SEED), cores)
    return sum(length * played for length, played in tally.lengths.items())


def rates(jobs: list[Callable[[], int]], rounds: int, clock: Callable[[], float]) -> list[float]:
    """Median battles a second. The jobs take turns, so that a busy machine slows them alike."""
    measured: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, results in zip(jobs, measured, strict=True):
            start = clock()
            results.append(job() / (clock() - start))
    return [median(results) for results in measured]


def simulate(games: int) -> tuple[dict[str, Any], float]:
    """The real command's JSON, and the peak memory of its largest process in MiB."""
    words = f"simulate war --deck 52 --games {games} --seed {SEED} --json".split()
    command = [sys.executable, "-S", "-c", _MEASURED, sys.executable, "-c", _COMMAND, *words]
    result, memory = subprocess.check_output(command, text=True).splitlines()
    return json.loads(result), float(memory)


def rows() -> Iterator[Row]:
    _, little = simulate(10_000)
    result, much = simulate(100_000)
    battles, ties = result["battles"], result["per_game"]["first_battle_ties"]
    yield row("War: mean battles, against other simulations", battles["mean"], 249, "{:.1f}", "0.98 to 1.02")
    yield row("War: median battles, likewise", battles["median"], 190, "{:.0f}", "0.98 to 1.02")
    # Three standard errors of a share this small, over this many games.
    yield row("War: first battle ties, against 3 in 51", ties, 3 / 51, "{:.2%}", "0.96 to 1.04")
    yield row("Peak memory: 100,000 games, against 10,000", much, little, "{:.1f} MiB", "at most 1.05")

    if dealt(BATCH, 1) != bare(BATCH, 1):
        raise SystemExit("The bare loop no longer plays the same games as the dealer.")
    # The bare loop gets more games, so that both jobs last about as long.
    ours, theirs = rates([partial(dealt, 100, 1), partial(bare, 700, 1)], 25, time.process_time)
    yield row("Battles a CPU second, against a bare loop", ours, theirs, "{:,.0f}", "at least 0.10")

    figure, target = "Speed-up on two cores, against the bare loop's", "at least 0.85"
    if usable_cores() < 2:
        yield figure, "needs two cores", "", "", target
        return
    jobs: list[Callable[[], int]] = [
        partial(play, games, cores) for cores in (1, 2) for play, games in ((dealt, 1_600), (bare, 11_200))
    ]
    ours, theirs, ours_on_two, theirs_on_two = rates(jobs, 5, time.perf_counter)
    yield row(figure, ours_on_two / ours, theirs_on_two / theirs, "{:.2f}×", target)
