"""What travels: one named text for each game, table and puzzle, and one for the baseline.

A game's name is its id, and a table's is its record's key. A text is a record, deflated for zlib's checksum.
"""

import re
from collections.abc import Mapping
from contextlib import suppress

from game.engine.errors import BadInput
from game.player.attempts import Attempt, AttemptId, from_columns, to_columns
from game.player.baseline import BASELINE
from game.player.history import BASELINE_KEY
from game.player.holdings import Holdings
from game.player.puzzles import PUZZLE_ITEM, PUZZLES, PUZZLES_KEY
from game.player.replays import SHAPE, Replay
from game.player.saves import Game, Slot
from game.player.storage.records import Kind, NewerRecord, packed, parse_json, to_json, unpacked
from game.player.storage.shapes import COUNT, Data, checked
from game.player.sync.protocol import LONGEST_ITEM, NAME_PATTERN
from game.player.sync_state import is_game
from game.player.tables import TABLE, Tables

_MOST_INFLATED = 2_000_000  # bytes
_HIGHEST_COUNT = COUNT.stop // 2  # play counts on from an order or a revision, and must still be storable


def _parse_game(data: Data) -> tuple[Attempt, list[Replay]]:
    checked(data, {"row": dict, "ways": [SHAPE]})
    return from_columns(data["row"])[0], list(map(Replay._make, data["ways"]))


_GAME = Kind[tuple[Attempt, list[Replay]] | None](
    "", _parse_game, lambda game: {"row": to_columns([game[0]]), "ways": game[1]} if game else {}, None
)


def item_text(tables: Tables, name: str) -> str:
    """As it stands on this device. Empty if there is nothing to send."""
    with suppress(BadInput):
        for record in _forms_of(tables, name) if re.fullmatch(NAME_PATTERN, name) else ():
            whole = to_json(record).encode()
            if len(whole) <= _MOST_INFLATED and len(text := packed(whole)) <= LONGEST_ITEM:
                return text
    return ""


def _forms_of(tables: Tables, name: str) -> list[Data]:
    """The fullest first."""
    if is_game(name):
        row = tables.find(AttemptId.parse(name))
        return [_GAME.stamped((row, ways)) for ways in (tables.ways(row), [])] if row else []
    if name == BASELINE_KEY:
        return [BASELINE.stamped(parts)] if (parts := tables.history.baseline()) else []
    if name.startswith(PUZZLE_ITEM):
        entry = tables.records.read(PUZZLES_KEY, PUZZLES).get(puzzle := name.removeprefix(PUZZLE_ITEM))
        return [PUZZLES.stamped({puzzle: entry})] if entry else []
    return [TABLE.stamped(save) for save in tables.every() if save.key == name and save.is_under_way]


def read_items(tables: Tables, texts: Mapping[str, str]) -> Holdings:
    """Without those that are damaged. Raises NewerRecord."""
    held = Holdings()
    for name, text in texts.items():
        try:
            _read_item(tables, name, parse_json(unpacked(text, _MOST_INFLATED)), held)
        except NewerRecord:
            raise
        except BadInput:
            continue
    return held


def _read_item(tables: Tables, name: str, record: object, held: Holdings) -> None:
    if name == BASELINE_KEY:
        held.baseline += BASELINE.opened(record)
    elif name.startswith(PUZZLE_ITEM):
        held.puzzles |= PUZZLES.opened(record)
    elif is_game(name) and (game := _GAME.opened(record)):
        row, ways = game
        _check(row, ways, is_its_name=name == str(row.id))
        # Replaying every game would take too long. But moves that may replace our own must be legal.
        is_known = Slot.of(row.id) and tables.find(row.id)
        held.attempts.append(row)
        held.replays += [(row.id, way) for way in ways if not is_known or _replays(row, way)]
    elif save := TABLE.opened(record):
        _check(save.attempt, [save.replay], is_its_name=name == save.key)
        if _replays(save.attempt, save.replay):
            held.tables.append(save)


def _check(row: Attempt, ways: list[Replay], is_its_name: bool) -> None:
    counts = (row.order, row.revision, row.resets, row.total_resets, row.seconds)
    highest = max(*counts, *(max(way.revision, way.seconds) for way in ways))
    if not is_its_name or highest > _HIGHEST_COUNT:
        raise BadInput("it cannot be a real game")


def _replays(row: Attempt, way: Replay) -> bool:
    try:
        return Game.opened(row, way).session.won == way.won
    except BadInput:
        return False
