"""A daily win, and the two records that hold one: the recent results, and a month of the archive."""

from datetime import date, timedelta
from typing import Any, Literal, NamedTuple, TypeAlias

from game.engine.games import DAILY_GAMES
from game.engine.phrases import say
from game.player.fields import Data, amount, field
from game.player.records import Kind
from game.player.saves import Slot

# Where a result stands with the server. "rescued", "late" and "private" are never sent. The first release
# takes the last two for damage, so they stand only in the archive, which it does not read.
Standing: TypeAlias = Literal[
    "waiting", "ranked", "refused", "rescued", "late", "private", "unsent", "crowded"
]

RECENT_KEY = "dailies"
_PACKED = ("seconds", "on_time", "standing")


class Result(NamedTuple):
    seconds: float
    on_time: bool  # begun on its day, so it counts for the streak
    standing: str  # a Standing, or a later release's
    moves: str = ""  # kept only while it waits
    player: str = ""  # who is to send it, if it came from another device


def parse_result(entry: Data) -> Result:
    return Result(
        amount(entry, "seconds"),
        field(entry, "on_time", bool),
        field(entry, "standing", str),
        *(field({name: ""} | entry, name, str) for name in ("moves", "player")),
    )


def recent_entries(record: Data) -> dict[Slot, Data]:
    """Those of the games that this release knows."""
    slots = ((Slot.from_key(key), entry) for key, entry in record.get("results", {}).items())
    return {slot: entry for slot, entry in slots if slot and slot.day}


def month_key(day: date) -> str:
    return f"results-{day.isoformat()[:7]}"


def month_entries(record: Data, month: date) -> dict[Slot, Data]:
    """Those of the games that this release knows, on the days that the month has."""
    games = record.get("games", {})
    days = (month + timedelta(offset) for offset in range(31))
    return {
        Slot(rules, day): unpacked(entry)
        for day in days
        for name, rules in DAILY_GAMES.items()
        if day.month == month.month and (entry := games.get(name, {}).get(str(day.day)))
    }


def packed(entry: Data) -> list[Any]:
    """As the archive holds it: [seconds, on time, standing], and then any fields that are not known here."""
    unknown = {name: value for name, value in entry.items() if name not in Result._fields}
    return [entry[name] for name in _PACKED] + ([unknown] if unknown else [])


def unpacked(entry: list[Any]) -> Data:
    unknown: Data = entry[3] if entry[3:] and isinstance(entry[3], dict) else {}
    return unknown | dict(zip(_PACKED, entry, strict=False))


def _check_recent(record: Data) -> None:
    field(record, "results", dict)
    for entry in recent_entries(record).values():
        parse_result(entry)


def _check_month(record: Data) -> None:
    games = field(record, "games", dict)
    for name in games.keys() & DAILY_GAMES.keys():
        for number in field(games, name, dict):
            parse_result(unpacked(field(games[name], number, list)))


RECENT = Kind(say("Your daily results"), _check_recent)
MONTH = Kind(say("A month of your daily results"), _check_month)
