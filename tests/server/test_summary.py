import statistics
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.server.results import MOST_SECONDS
from game.server.summary import span_of, summarise

TIMES = (
    st.integers(10, 200) | st.integers(10, 2000) | st.integers(14_000, 15_500) | st.integers(10, MOST_SECONDS)
)


def summary_of(times, own=None):
    def seconds_in(spans):
        return Counter(time for time in times if any(time in span for span in spans))

    return summarise(dict(Counter(span_of(time).start for time in times)), seconds_in, own)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(TIMES, min_size=1, max_size=60), TIMES | st.integers(0, 10))
def test_every_figure_is_what_a_scan_of_the_results_would_give(times, own):
    summary = summary_of(times, own)
    assert (summary.players, summary.fastest) == (len(times), min(times))
    assert summary.median == statistics.median(times)
    assert summary.faster_than == sum(time > own for time in times) / len(times)
    bins = summary.histogram
    assert (len(bins), bins[0].start, bins[-1].to) == (14, 0, None)
    assert all(left.to == right.start for left, right in pairwise(bins))
    for each in bins:
        assert each.count == sum(each.start <= time < (each.to or MOST_SECONDS * 2) for time in times)


def test_a_game_left_open_all_night_does_not_squeeze_the_histogram():
    bins = summary_of([*range(120, 720, 10), 40_000]).histogram
    assert (bins[0].to, bins[-1].count) == (60, 1)


@pytest.mark.parametrize("outliers", [[3 * 3600], [3000, 3 * 3600, MOST_SECONDS], [20_000] * 13])
def test_on_a_quiet_day_outliers_leave_the_others_bars_as_they_were(outliers):
    usual = list(range(150, 570, 30))
    bins = summary_of(usual + outliers).histogram
    assert bins[:-1] == summary_of(usual).histogram[:-1]
    assert (max(each.count for each in bins[:-1]), bins[-1].count) == (2, len(outliers))


def test_of_two_results_the_slow_one_does_not_set_the_scale():
    assert summary_of([200, 3 * 3600]).histogram[0].to == 30


def test_the_slowest_time_allowed_has_a_bin():
    assert sum(each.count for each in summary_of([MOST_SECONDS]).histogram) == 1
