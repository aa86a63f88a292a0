import statistics
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wizardtable.firmware.statistics.tally import MAX_BARS, Tally, interval

LENGTHS = st.lists(st.integers(1, 30) | st.integers(1, 10_000), min_size=1, max_size=150)


def tally_of(lengths):
    tally = Tally()
    tally.lengths = Counter(lengths)
    return tally


@given(LENGTHS)
def test_figures_match_those_of_the_full_list(lengths):
    tally = tally_of(lengths)
    assert tally.mean == pytest.approx(statistics.mean(lengths))
    assert tally.median == statistics.median(lengths)
    enough = [most for most in lengths if 10 * sum(length <= most for length in lengths) >= 9 * len(lengths)]
    assert tally.percentile(90) == min(enough)


@given(LENGTHS)
def test_the_histogram_holds_every_game_once(lengths):
    bars = tally_of(lengths).histogram()
    assert len(bars) <= MAX_BARS
    assert all(right.shortest == left.longest + 1 for left, right in pairwise(bars))
    assert sum(bar.games for bar in bars) == len(lengths)
    for bar in bars:
        assert bar.games == sum(bar.shortest <= length <= bar.longest for length in lengths)


def test_a_stopped_game_did_not_end_in_time():
    tally = tally_of([5, 10, 10, 11])
    tally.stopped[10] = 1
    assert tally.ended_within(10) == 2


@pytest.mark.parametrize(("hits", "games"), [(81, 263), (1, 29), (50, 100)])
def test_an_interval_ends_where_the_result_is_196_standard_errors_away(hits, games):
    for share, side in zip(interval(hits, games), (1, -1), strict=True):
        error = (share * (1 - share) / games) ** 0.5
        assert (hits / games - share) / error == pytest.approx(1.96 * side, abs=0.001)


def test_an_interval_stays_a_share_at_the_extremes():
    assert interval(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert interval(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1)
