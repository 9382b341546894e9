"""Other players' times on a daily deal, as the server gives them."""

import json
from typing import NamedTuple

from game.engine.errors import BadInput
from game.player.fields import amount, count, field

_MOST_BINS = 60


class Bin(NamedTuple):
    start: float  # seconds
    players: int


class Times(NamedTuple):
    players: int
    fastest: float
    median: float
    bins: tuple[Bin, ...]
    slower: int | None  # how many were slower than the time that was asked about

    def bin_of(self, seconds: float) -> int:
        return max((i for i, each in enumerate(self.bins) if each.start <= seconds), default=0)


def parse_times(text: str) -> Times:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("the answer is not JSON") from None
    players = count(data, "players")
    if not players:
        return Times(0, 0, 0, (), None)
    bins = tuple(Bin(amount(each, "from"), count(each, "count")) for each in field(data, "histogram", list))
    if not 0 < len(bins) <= _MOST_BINS or not any(each.players for each in bins):
        raise BadInput("the histogram cannot be drawn")
    share = None if data.get("faster_than") is None else min(amount(data, "faster_than"), 1)
    slower = None if share is None else round(share * players)
    return Times(players, amount(data, "fastest"), amount(data, "median"), bins, slower)
