"""A benchmark's results, as rows of a Markdown table."""

from collections.abc import Iterable

Row = tuple[str, str, str, str, str]


def row(figure: str, measured: float, baseline: float, form: str, target: str) -> Row:
    return figure, form.format(measured), form.format(baseline), f"{measured / baseline:.3f}", target


def count(figure: str, measured: object, target: str) -> Row:
    """A figure whose target is not a ratio."""
    return figure, str(measured), "", "", target


def print_table(rows: Iterable[Row]) -> None:
    print("| Figure | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for cells in rows:
        print(f"| {' | '.join(cells)} |", flush=True)
