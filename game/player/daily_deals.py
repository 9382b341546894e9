"""Each day's deals. A date's deals never change, so nothing here or in the tables may change a result.

Every day has its own fixed list of candidate deal numbers. A game's table holds one byte a day: the place in
that list of a deal proved winnable. Such bytes compress to a small part of what the numbers themselves would.
"""

from datetime import date
from functools import cache
from pathlib import Path
from zlib import crc32

from game.engine.deals import LAST_DEAL
from game.engine.rules import Rules
from game.resources import asset

FIRST_DAY = date(2026, 1, 1)
DAYS = (date(2047, 1, 1) - FIRST_DAY).days
CANDIDATES = 128

# It shares no factor with LAST_DEAL, and DAYS * CANDIDATES is the smaller, so no candidate comes up twice.
_STRIDE = 618_034


def daily_deal(rules: Rules, day: date) -> int:
    """The deal number for any date. Before and after its years, the table repeats."""
    index = (day - FIRST_DAY).days % DAYS
    return candidate(rules, index, _table(rules)[index])


def candidate(rules: Rules, day_index: int, place: int) -> int:
    return (crc32(rules.name.encode()) + (day_index * CANDIDATES + place) * _STRIDE) % LAST_DEAL + 1


def table_path(rules: Rules) -> Path:
    return asset(f"daily/{rules.name}.bin")


@cache
def _table(rules: Rules) -> bytes:
    return table_path(rules).read_bytes()
