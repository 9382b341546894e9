"""A day's figures, exact to the second, from counts alone.

Results are counted for each second and for each span of seconds. The spans give the histogram, and say where
the fastest, the median and the player's own time lie. Only those few spans are then read second by second, so
the work does not grow with the number of results.
"""

import math
from collections.abc import Callable, Iterable
from typing import TypeAlias

from pydantic import BaseModel, Field

Counts: TypeAlias = dict[int, int]  # how many results, by second or by a span's first second

BINS = 14

# Stored counts depend on these three: changing one takes a migration.
_NARROW_SPAN, _WIDE_SPAN, _WIDE_FROM = 30, 600, 4 * 3600
# With each of these, every bin's edge is a span's edge too.
_BIN_WIDTHS = (30, 60, 120, 180, 300, 600, 1200, 1800, 3600, 3 * 3600, 6 * 3600, 24 * 3600)
# The rest go in the last bin, so that a few very slow games do not squeeze all the others into the first.
_SHARE_SPREAD_OUT = 0.95
# So do times this far past the median, which on a quiet day can be more than that share.
_MEDIANS_SPREAD_OUT = 3


class Bin(BaseModel):
    start: int = Field(serialization_alias="from", description="The first second in this bin.")
    to: int | None = Field(description="The first second of the next bin; null for all slower times.")
    count: int


class Summary(BaseModel):
    """The ranked results of one game on one day, in whole seconds."""

    players: int = 0
    fastest: int | None = None
    median: float | None = None
    histogram: list[Bin] = []
    faster_than: float | None = Field(default=None, description="The share of them that are slower.")


def span_of(second: int) -> range:
    width = _NARROW_SPAN if second < _WIDE_FROM else _WIDE_SPAN
    start = second - second % width
    return range(start, start + width)


def summarise(spans: Counts, seconds_in: Callable[[Iterable[range]], Counts], own: int | None) -> Summary:
    players = sum(spans.values())
    if not players:
        return Summary()
    places = (0, (players - 1) // 2, players // 2)
    opened = {span_of(second) for second in _times_at(spans, places)}
    if own is not None:
        opened.add(span_of(own))
    # A span left closed stands at its first second, which is on the right side of every time asked about.
    counts = spans | {span.start: 0 for span in opened} | seconds_in(opened)
    fastest, lower, upper = _times_at(counts, places)
    return Summary(
        players=players,
        fastest=fastest,
        median=(lower + upper) / 2,
        histogram=_histogram(spans, players),
        faster_than=None if own is None else sum(n for at, n in counts.items() if at > own) / players,
    )


def _times_at(counts: Counts, places: Iterable[int]) -> list[int]:
    """The times at some places in the ranking, given in order, where 0 is the fastest."""
    times = []
    ahead = 0
    ranking = iter(sorted(counts))
    for place in places:
        while ahead <= place:
            second = next(ranking)
            ahead += counts[second]
        times.append(second)
    return times


def _histogram(spans: Counts, players: int) -> list[Bin]:
    """Starts from 0 and has no end, so that any time has a bin to be marked in."""
    median, tail = _times_at(spans, [(players - 1) // 2, math.ceil(players * _SHARE_SPREAD_OUT) - 1])
    reach = min(tail, _MEDIANS_SPREAD_OUT * span_of(median).stop)
    slow = max(start for start in spans if start <= reach)
    last = BINS - 1
    width = next(width for width in _BIN_WIDTHS if slow < width * last)
    totals = [0] * BINS
    for start, count in spans.items():
        totals[min(start // width, last)] += count
    return [
        Bin(start=index * width, to=None if index == last else (index + 1) * width, count=total)
        for index, total in enumerate(totals)
    ]
