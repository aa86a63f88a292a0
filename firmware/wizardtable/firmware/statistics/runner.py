"""Plays many games on all cores. A game's cards depend only on the seed and its number."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, contextmanager
from itertools import islice
from typing import NamedTuple

from wizardtable.engine.dealt import Dealer
from wizardtable.firmware.errors import UserError
from wizardtable.firmware.statistics.recordfolder import RecordFolder
from wizardtable.firmware.statistics.tally import Tally

# Games in a batch: enough that handing them over costs little, and few enough that the cores finish together.
BATCH = 100


class Simulation(NamedTuple):
    """A run of many games with one set-up."""

    dealer: Dealer
    games: int
    seed: int
    records: RecordFolder | None = None


def game_seed(seed: int, number: int) -> str:
    return f"{seed}/{number}"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(simulation: Simulation, cores: int, progress: Callable[[int], object] = lambda games: None) -> Tally:
    """Plays and tallies the games. After Ctrl-C, each core finishes its current game and then stops."""
    # Ctrl-C only sets a flag, since KeyboardInterrupt could strike mid-record or inside the pool's locks.
    stop = ctypes.c_bool()
    cores = min(cores, len(range(0, simulation.games, BATCH)))
    if cores > 1:
        stop = multiprocessing.RawValue(ctypes.c_bool)
    usual = signal.signal(signal.SIGINT, lambda *_: setattr(stop, "value", True))
    total = Tally()
    try:
        with closing(_on_cores(simulation, stop, cores) if cores > 1 else _here(simulation, stop)) as tallies:
            for tally in tallies:
                total.merge(tally)
                progress(tally.games)
    finally:
        signal.signal(signal.SIGINT, usual)
    return total


def _batches(games: int, stop: ctypes.c_bool) -> Iterator[range]:
    for first in range(1, games + 1, BATCH):
        if stop.value:
            return
        yield range(first, min(first + BATCH, games + 1))


def _play(simulation: Simulation, numbers: range, stop: ctypes.c_bool) -> Tally:
    tally = Tally()
    for number in numbers:
        if stop.value:
            break
        outcome = simulation.dealer.play(game_seed(simulation.seed, number))
        if simulation.records:
            simulation.records.write(simulation.seed, number, outcome)
        tally.add(outcome)
    return tally


def _here(simulation: Simulation, stop: ctypes.c_bool) -> Generator[Tally, None, None]:
    for numbers in _batches(simulation.games, stop):
        yield _play(simulation, numbers, stop)


def _on_cores(simulation: Simulation, stop: ctypes.c_bool, cores: int) -> Generator[Tally, None, None]:
    batches = _batches(simulation.games, stop)
    # Windows cannot wait on more than 61 processes.
    workers = min(cores, 61) if sys.platform == "win32" else cores
    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(simulation, stop)) as pool:

        def hand_out(count: int) -> set[Future[Tally]]:
            return {pool.submit(_play_in_worker, numbers) for numbers in islice(batches, count)}

        try:
            # Only a few batches wait at a time, so memory does not grow with the number of games.
            with _workers_ignore_ctrl_c():
                pending = hand_out(3 * workers)
            while pending:
                done, pending = wait(pending, return_when=FIRST_COMPLETED)
                pending |= hand_out(len(done))
                yield from (future.result() for future in done)
        except BrokenExecutor:
            raise UserError("a process that was playing games was killed; is memory short?") from None
        finally:
            stop.value = True


@contextmanager
def _workers_ignore_ctrl_c() -> Iterator[None]:
    """Blocks Ctrl-C. Workers inherit the block, so a spawned one is not killed during its slow start."""
    _allow_ctrl_c(False)
    try:
        yield
    finally:
        _allow_ctrl_c(True)


def _allow_ctrl_c(is_allowed: bool) -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, not is_allowed)
    else:
        signal.pthread_sigmask(signal.SIG_UNBLOCK if is_allowed else signal.SIG_BLOCK, [signal.SIGINT])


_worker: tuple[Simulation, ctypes.c_bool]


def _start_worker(simulation: Simulation, stop: ctypes.c_bool) -> None:
    global _worker
    _worker = simulation, stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Ends this worker when its parent dies. It would otherwise wait for work for ever."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play_in_worker(numbers: range) -> Tally:
    simulation, stop = _worker
    return _play(simulation, numbers, stop)
