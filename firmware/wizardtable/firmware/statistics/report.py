"""A simulation's result, as JSON and for a terminal."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from wizardtable.engine.games import GAMES
from wizardtable.firmware.bots.game import SimulationSetup
from wizardtable.firmware.statistics.runner import Simulation
from wizardtable.firmware.statistics.tally import Tally, interval

BAR_WIDTH = 40


class Report(NamedTuple):
    simulation: Simulation
    tally: Tally
    setup: SimulationSetup
    # A format for each of the tally's counts.
    formats: Mapping[str, str]
    # Seconds for a battle or a turn. Exact, so that a game that fits to the second counts as fitting.
    pace: Fraction
    minutes: Fraction

    @property
    def in_time(self) -> int:
        return self.tally.ended_within(self.minutes * 60 // self.pace)

    def as_json(self) -> dict[str, Any]:
        dealer, tally = self.simulation.dealer, self.tally
        seats = range(len(dealer.setup.names))
        return {
            "game": dealer.setup.game,
            "players": len(seats),
            **self.setup.json,
            "games": tally.games,
            "seed": self.simulation.seed,
            f"{dealer.unit}s": {
                "mean": tally.mean,
                "median": tally.median,
                "p90": tally.percentile(90),
                "max": max(tally.lengths),
            },
            "histogram": [bar._asdict() for bar in tally.histogram()],
            "wins": [tally.wins[seat] for seat in seats],
            "win_intervals": [interval(tally.wins[seat], tally.games) for seat in seats],
            "draws": tally.draws,
            "stopped": tally.stopped.total(),
            "per_game": {name: total / tally.games for name, total in tally.counts.items()},
            "in_time": {
                "pace": float(self.pace),
                "minutes": float(self.minutes),
                "share": self.in_time / tally.games,
                "interval": interval(self.in_time, tally.games),
            },
        }

    def __str__(self) -> str:
        parts = [self._heading(), self._length(), self._histogram(), self._wins(), self._counts()]
        return "\n\n".join("\n".join(lines) for lines in parts)

    def _heading(self) -> list[str]:
        dealer = self.simulation.dealer
        title = f"{GAMES[dealer.setup.game].title}, {len(dealer.setup.names)} players"
        games = f"{_counted(self.tally.games, 'game')} with seed {self.simulation.seed}"
        return [f"{title}{self.setup.subtitle}: {games}", *self.setup.remarks]

    def _length(self) -> list[str]:
        unit, tally = self.simulation.dealer.unit, self.tally
        figures = {
            "mean": tally.mean,
            "median": tally.median,
            "90th percentile": tally.percentile(90),
            "longest": max(tally.lengths),
        }
        pace, minutes = _counted(float(self.pace), "second"), _counted(float(self.minutes), "minute")
        return [
            f"{'Length':<17}{unit + 's':>9}{'minutes':>9}",
            *(
                f"  {name:<15}{length:>9,.1f}{length * float(self.pace) / 60:>9,.1f}"
                for name, length in figures.items()
            ),
            f"At {pace} a {unit}, {self._share(self.in_time).lstrip()} of games end within {minutes}.",
        ]

    def _histogram(self) -> list[str]:
        bars = self.tally.histogram()
        tallest = max(bar.games for bar in bars)
        spans = [
            f"{bar.shortest}-{bar.longest}" if bar.longest > bar.shortest else f"{bar.longest}"
            for bar in bars
        ]
        return [
            f"Games by number of {self.simulation.dealer.unit}s",
            *(
                f"  {span:>{len(spans[-1])}} {bar.games / self.tally.games:>6.1%} "
                f"{'█' * round(BAR_WIDTH * bar.games / tallest)}".rstrip()
                for span, bar in zip(spans, bars, strict=True)
            ),
        ]

    def _wins(self) -> list[str]:
        dealer, tally = self.simulation.dealer, self.tally
        rows = {
            f"{seat + 1} {name:<3}{self.setup.seats.get(seat, '')}": tally.wins[seat]
            for seat, name in enumerate(dealer.setup.names)
        }
        if tally.draws:
            rows["draws"] = tally.draws
        width, digits = max(map(len, rows)), len(f"{max(rows.values()):,}")
        return [
            "Wins by seat (in brackets, the 95% confidence interval)",
            *(f"  {label:<{width}}  {wins:>{digits},} {self._share(wins)}" for label, wins in rows.items()),
        ]

    def _counts(self) -> list[str]:
        dealer, tally = self.simulation.dealer, self.tally
        lines = [self.formats[name].format(total / tally.games) for name, total in tally.counts.items()]
        if tally.stopped:
            lines.append(
                f"Stopped at the limit of {dealer.limit:,} {dealer.unit}s: "
                f"{_counted(tally.stopped.total(), 'game')}, so the true lengths are greater."
            )
        return lines

    def _share(self, games: int) -> str:
        low, high = interval(games, self.tally.games)
        return f"{games / self.tally.games:>6.1%} ({low:.1%} to {high:.1%})"


def _counted(number: float, unit: str) -> str:
    return f"{number:,.12g} {unit}{'' if number == 1 else 's'}"
