"""The earlier releases' records: their keys and their shapes."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from game.engine.deals import LAST_DEAL
from game.engine.games import DAILY_GAMES, GAMES
from game.engine.moves import parse_moves
from game.engine.phrases import say
from game.engine.session import Action
from game.player.attempts import STANDINGS
from game.player.packed_actions import pack, unpack
from game.player.storage.records import Kind, inflated
from game.player.storage.shapes import COUNT, INTEGER, Data, checked

_COUNTS = ("played", "won", "streak", "best_streak", "total_seconds")
TALLIED = (*_COUNTS, "best_seconds", "fewest_moves", "best_score")
_FLAGS = ("won", "rescued", "helped", "on_time", "borrowed", "win_counted", "clock_started")
_GAME = (
    {"id": str, "game": str, "deal": range(1, LAST_DEAL + 1), "seconds": float, "move_count": COUNT}
    | {"counted_in": COUNT, "undone?": COUNT, "held?": [str]}
    | {f"{name}?": str for name in ("plan", "level", "total_book", "line", "ended", "played_on")}
    | {f"{name}?": bool for name in _FLAGS}
)
_TALLIES = {str: dict.fromkeys(TALLIED, COUNT) | {"recent_seconds": [COUNT], "unfinished": [str]}}
_STANDING = {"waiting", *STANDINGS}
_RESULT = {"seconds": float, "on_time": bool, "standing": _STANDING, "moves?": str, "player?": str}
_DEVICE_PROGRESS = {
    "since": date,
    "changes": COUNT,
    "unaided": COUNT,
    "wins": {str: COUNT},
    "causes": {str: COUNT},
}
_PROGRESS = {
    "era": COUNT,
    "books": {str: _DEVICE_PROGRESS | {"days": {date: (COUNT, COUNT)}, "months": {date: (COUNT, COUNT)}}},
    "games": {str: {"day?": date}},
    "findings": {str: str},
}
_TOTAL = {"books": {str: {"played": range(10**6), "older": INTEGER, "latest": {str: (COUNT, INTEGER)}}}}
_SAVE, _ANY = _GAME | {"actions": [str]}, "|".join(GAMES)
_SLOT = rf"(game-({_ANY})|daily-\d{{4}}-\d\d-\d\d-({'|'.join(DAILY_GAMES)}))"

# They are taken in, and removed, in this order: the reading of one may depend on those after it.
_RECORDS: list[tuple[str, str, Data]] = [
    ("host-pages", say("The list of your games on other pages"), {"links": {str: {"slot": str, "id": str}}}),
    (_SLOT, say("Your saved game"), _SAVE),
    (f"earlier-{_SLOT}", say("Your saved game"), {"games": [_SAVE]}),
    ("past-games", say("A month of your History"), {"games": [_GAME]}),
    (r"results-\d{4}-\d\d", say("Your daily results"), {"games": {str: {str: (float, bool, _STANDING)}}}),
    ("dailies", say("Your daily results"), {"results": {str: _RESULT}}),
    (f"progress-({_ANY})", say("Your statistics"), _PROGRESS),
    (f"total-({_ANY})", say("Your statistics"), _TOTAL),
    ("statistics", say("Your statistics"), {"era": COUNT, "games": _TALLIES, "counted?": {str: bool}}),
    ("statistics-devices", say("Your statistics"), {"device": str, "others": {str: _TALLIES}}),
    (f"clock-{_SLOT}|streak", "", {}),
]


def _rank(key: str) -> int | None:
    for rank, (pattern, _, _) in enumerate(_RECORDS):
        if re.fullmatch(pattern, key, re.ASCII):
            return rank
    return None


def old_keys(keys: Iterable[str]) -> list[str]:
    """In order, with the latest days first."""
    old = (key for key in sorted(keys, reverse=True) if _rank(key) is not None)
    return sorted(old, key=lambda key: _rank(key) or 0)


@cache
def kind_of(key: str) -> Kind[Data]:
    _, title, shape = _RECORDS[_rank(key) or 0]

    def parse(stored: Data) -> Data:
        """It is deflated if storage had no room for anything else."""
        data: Data = checked(inflated(stored) if "deflated" in stored else stored, shape)
        games = data.get("games")
        for game in [data] if shape is _SAVE else games if isinstance(games, list) else []:
            days = (game.get(name) for name in ("day", "ended", "played_on"))
            checked(list(filter(None, days)), [date])
            line_of(game), packed_moves(game.get("plan", ""))
        for result in data["results"].values() if "results" in shape else ():
            packed_moves(result.get("moves", ""))
        return data

    return Kind(title, parse, dict, {})


def line_of(game: Data) -> str:
    """Its actions, packed. Raises BadInput."""
    if "actions" not in game:
        return pack(unpack(game.get("line", "")))
    words = [text.partition(" ") for text in game["actions"]]
    checked([kind for kind, _, moves in words], [{"deal", "move", "rescue", "finish"}])
    return pack(Action(kind, parse_moves(moves)) for kind, _, moves in words)


def packed_moves(text: str) -> str:
    return pack(Action("move", (move,)) for move in parse_moves(text))
