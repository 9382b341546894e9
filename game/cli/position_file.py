"""Reads a --position file: one JSON position, one a line, or a list of them, in UTF-8 or UTF-16."""

import json
import re
import sys
from pathlib import Path

from game.cli.paths import parse_path
from game.cli.position_json import parse_position
from game.engine.errors import BadInput, quoted
from game.engine.position import Position
from game.engine.rules import Rules

MOST_BYTES = 20_000_000

_BLANK = re.compile(r"[\s\ufeff\x1a]*")


def read_positions(rules: Rules, path: str) -> list[tuple[int | None, Position]]:
    """Each position, with the deal number that it names, if any."""
    name, source = ("Standard input", None) if path == "-" else (quoted(path, 200), parse_path(path))
    try:
        return parse_positions(rules, _read(source))
    except OSError as error:
        raise BadInput(f"{name} cannot be read: {error.strerror}") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def _read(path: Path | None) -> bytes:
    if path is None:
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def parse_positions(rules: Rules, data: bytes) -> list[tuple[int | None, Position]]:
    if len(data) > MOST_BYTES:
        raise BadInput(f"A file of positions can hold at most {MOST_BYTES // 1_000_000} MB")
    records = _records(data)
    if not records:
        raise BadInput("It holds no position")
    positions = []
    for number, record in enumerate(records, 1):
        try:
            positions.append(parse_position(rules, record))
        except BadInput as error:
            raise BadInput(f"Position {number}: {error}" if len(records) > 1 else str(error)) from None
    return positions


def _records(data: bytes) -> list[object]:
    try:
        records: list[object] = json.loads(data, cls=_ValuesInARow, object_pairs_hook=_object)
    except UnicodeDecodeError as error:
        raise BadInput(f"It is not {error.encoding.upper()} text: save it as UTF-8") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadInput(f"It is not JSON as deal --json prints it ({place}: {error.msg})") from None
    except BadInput:
        raise
    except (RecursionError, ValueError):
        raise BadInput("It is nested too deeply, or holds too long a number, to be a position") from None
    return records


class _ValuesInARow(json.JSONDecoder):
    """Reads any number of values, and takes a list for its items."""

    def decode(self, s: str, _w: object = None) -> list[object]:
        records: list[object] = []
        at = 0
        while (at := _skip_blanks(s, at)) < len(s):
            value, at = self.raw_decode(s, at)
            records += value if isinstance(value, list) else [value]
        return records


def _skip_blanks(text: str, at: int) -> int:
    blanks = _BLANK.match(text, at)
    return blanks.end() if blanks else at


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Keys in any case. A repeated key is refused, since either value could be the one meant."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if (name := key.strip().lower()) in fields:
            raise BadInput(f"The key {quoted(name)} appears twice in one object")
        fields[name] = value
    return fields
