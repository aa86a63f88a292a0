"""Measures a replay without timing it."""

import sys
import tracemalloc

from wizardtable.engine import replay


def cost(record):
    """Function calls and peak bytes: both repeatable, unlike seconds."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    tracemalloc.start()
    sys.setprofile(count)
    try:
        replay(record)
        return calls, tracemalloc.get_traced_memory()[1]
    finally:
        sys.setprofile(None)
        tracemalloc.stop()
