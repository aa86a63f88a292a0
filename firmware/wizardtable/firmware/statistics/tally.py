"""Totals and statistics over many games."""

from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from itertools import accumulate, count
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

from wizardtable.engine.dealt import Outcome

MAX_BARS = 16
_Z = NormalDist().inv_cdf(0.975)


class Bar(NamedTuple):
    shortest: int
    longest: int
    games: int


class Tally:
    """Totals over games. It holds only counts, so it stays small and the games' order does not matter."""

    def __init__(self) -> None:
        self.lengths: Counter[int] = Counter()
        self.wins: Counter[int] = Counter()
        self.counts: Counter[str] = Counter()
        self.draws = 0
        # The lengths of the games that the dealer cut short.
        self.stopped: Counter[int] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.lengths[outcome.length] += 1
        self.counts.update(outcome.counts)
        if len(outcome.state.winners) == 1:
            self.wins[outcome.state.winners[0]] += 1
        elif outcome.state.phase == "over":
            self.draws += 1
        if outcome.stopped:
            self.stopped[outcome.length] += 1

    def merge(self, other: "Tally") -> None:
        self.lengths.update(other.lengths)
        self.wins.update(other.wins)
        self.counts.update(other.counts)
        self.draws += other.draws
        self.stopped.update(other.stopped)

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def mean(self) -> float:
        return sum(length * games for length, games in self.lengths.items()) / self.games

    @property
    def median(self) -> float:
        return (self._ranked((self.games + 1) // 2) + self._ranked(self.games // 2 + 1)) / 2

    def percentile(self, percent: int) -> int:
        """The least length that this share of the games do not exceed."""
        return self._ranked(ceil(Fraction(self.games * percent, 100)))

    def _ranked(self, rank: int) -> int:
        lengths = sorted(self.lengths)
        games_up_to = list(accumulate(self.lengths[length] for length in lengths))
        return lengths[bisect_left(games_up_to, rank)]

    def ended_within(self, most: int) -> int:
        """How many games ended within `most` battles or turns. Those stopped at the limit do not count."""
        return sum(games for length, games in (self.lengths - self.stopped).items() if length <= most)

    def histogram(self) -> list[Bar]:
        """Bars of equal width, 1, 2, 5, 10 and so on. The last also holds the longest 1% of the games."""
        low, high = min(self.lengths) - 1, self.percentile(99) - 1
        widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
        width = next(width for width in widths if high // width - low // width < MAX_BARS)
        first, last = low // width, high // width
        games: Counter[int] = Counter()
        for length, played in self.lengths.items():
            games[min((length - 1) // width, last)] += played
        bars = [Bar(index * width + 1, (index + 1) * width, games[index]) for index in range(first, last + 1)]
        bars[-1] = bars[-1]._replace(longest=max(bars[-1].longest, *self.lengths))
        return bars


def interval(hits: int, games: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share, which also holds for few games and shares near 0 or 1."""
    middle = hits + _Z**2 / 2
    spread = _Z * sqrt(hits * (games - hits) / games + _Z**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z**2)), min(1.0, (middle + spread) / (games + _Z**2))
