"""The backup file of 91bf933, which held its records as they were stored."""

import json
from typing import Any
from zlib import crc32

from game.player.holdings import Holdings
from game.player.importers.counts import IN_A_BACKUP, parts_in
from game.player.importers.games import OldGames
from game.player.importers.records import kind_of, old_keys
from game.player.storage.shapes import Data


def checksums(whole: Data) -> list[int]:
    """Those that it may rightly have: a tool such as jq writes 0.0 as 0, and the sum told them apart."""
    as_written = {
        key: record if key == "past-games" else _with_floats(record)
        for key, record in whole["records"].items()
    }
    contents = ({"records": each, "texts": whole["texts"]} for each in (whole["records"], as_written))
    return [crc32(json.dumps(each, sort_keys=True).encode()) for each in contents]


def held_in(records: Data, now: int) -> Holdings:
    """Raises BadInput."""
    old = {key: kind_of(key).opened(records[key]) for key in old_keys(records)}
    held = Holdings()
    games = OldGames(lambda key: old.get(key, {}), lambda key: None, now)
    for key in old:
        games.add_to(held, key)
        held.baseline.extend(parts_in(key, lambda key: old.get(key, {}), IN_A_BACKUP, str))
    return held


def _with_floats(value: Any, name: str = "") -> Any:
    """Times were floats: under "seconds", and first in each day's list in a month of results."""
    if isinstance(value, dict):
        return {key: _with_floats(each, key) for key, each in value.items()}
    if isinstance(value, list):
        is_result = name.isdigit() and len(name) <= len("31")
        first = "seconds" if is_result else ""
        return [_with_floats(each, first if place == 0 else "") for place, each in enumerate(value)]
    return float(value) if name == "seconds" and type(value) is int and abs(value) < 2**53 else value
