"""Runs the benchmarks, or those named: `make bench ARGS="wire cpu"`."""

import importlib
import sys

from benchmarks.figures import print_table

PARTS = (
    "wire",
    "upkeep",
    "cpu",
    "round",
    "latency",
    "startup",
    "growth",
    "importing",
    "sharing",
    "phones",
    "touch",
    "dealt",
    "actions",
)

if __name__ == "__main__":
    chosen = sys.argv[1:] or PARTS
    if unknown := [part for part in chosen if part not in PARTS]:
        sys.exit(f"There is no benchmark called {unknown[0]}; choose from {', '.join(PARTS)}.")
    print_table(row for part in chosen for row in importlib.import_module(f"benchmarks.{part}").rows())
