"""The backup file: a player's records, with a checksum. Reading one checks the whole of it."""

import json
import re
from datetime import date
from typing import Any, NamedTuple
from zlib import crc32

from game.engine.errors import BadInput
from game.engine.games import DAILY_GAMES, GAMES
from game.engine.phrases import say
from game.player.attempts import MONTH
from game.player.baseline import BASELINE
from game.player.history import BASELINE_KEY, MONTH_KEY
from game.player.holdings import Holdings
from game.player.importers import backups
from game.player.importers.records import old_keys
from game.player.outbox import OUTBOX, OUTBOX_KEY
from game.player.puzzles import PUZZLES, PUZZLES_KEY
from game.player.replays import REPLAYS, REPLAYS_KEY
from game.player.settings import PROFILE, SETTINGS
from game.player.storage.records import Kind, NewerRecord, parse_json, to_json
from game.player.storage.shapes import COUNT, Data, checked
from game.player.tables import TABLE, table_key

MOST_BYTES = 8_000_000
NAME_PATTERN = "pocket-solitaire*.json"

_FORMAT, _VERSION = "pocket-solitaire-backup", 2
_KINDS: dict[str, Kind[Any]] = {
    **{"settings": SETTINGS, "profile": PROFILE, BASELINE_KEY: BASELINE, OUTBOX_KEY: OUTBOX},
    **{MONTH_KEY: MONTH, REPLAYS_KEY: REPLAYS, PUZZLES_KEY: PUZZLES},
    **{table_key(game, is_daily=False): TABLE for game in GAMES},
    **{table_key(game, is_daily=True): TABLE for game in DAILY_GAMES},
}
# Not what belongs to one device, is secret, or is worked out again.
_LOCAL = "desktop-|clock-|own-back|sync($|-aside-)|(cache|embeds)$"
is_backed_up = re.compile(rf"(?!{_LOCAL})(?=.{{,100}}$)[a-z0-9]+(-[a-z0-9]+)*").fullmatch


class Backup(NamedTuple):
    records: dict[str, Data]  # of the kinds that this release knows
    texts: dict[str, str]  # all else, as it is stored: what was set aside, and later releases' records


class Contents(NamedTuple):
    held: Holdings
    settings: Data
    profile: Data
    texts: dict[str, str]


def file_name(day: date) -> str:
    return f"pocket-solitaire-{day}.json"


def kind_of(key: str) -> Kind[Any] | None:
    return _KINDS.get(re.sub(r"(?<=-)[0-9]{4}-[0-9]{2}$", "", key))


def looks_like_backup(data: bytes) -> bool:
    return _FORMAT.encode() in data[:400].replace(b"\0", b"")  # in UTF-16 too


def format_backup(backup: Backup) -> str:
    whole = {"format": _FORMAT, "version": _VERSION, **backup._asdict()}
    return to_json(whole | {"checksum": _checksum(backup.records)})


def parse_backup(data: bytes, now: float = 1) -> Contents:
    """Raises BadInput, with a whole sentence for the player. An undated game counts as begun `now`."""
    if len(data) > MOST_BYTES:
        raise BadInput(say("The file is larger than a backup can be ({size} MB).", size=MOST_BYTES // 10**6))
    try:
        whole = parse_json(data)
    except BadInput:
        whole = {"format": _FORMAT} if looks_like_backup(data) else None
    if not isinstance(whole, dict) or whole.get("format") != _FORMAT:
        raise BadInput(say("The file is not a Pocket Solitaire backup."))
    try:
        return _contents(whole, int(now))
    except NewerRecord:
        raise BadInput(say("The backup was made by a newer version of the game.")) from None
    except (BadInput, RecursionError):
        raise BadInput(say("The backup is damaged or incomplete.")) from None


def _contents(whole: Data, now: int) -> Contents:
    if checked(whole, {"version": COUNT[1:]})["version"] > _VERSION:
        raise NewerRecord("its format is not known")
    records, texts = checked(whole, {"records": dict, "texts": {str: str}})["records"], whole["texts"]
    rightful = [_checksum(records)] if whole["version"] == _VERSION else backups.checksums(whole)
    if whole.get("checksum") not in rightful or not all(map(is_backed_up, [*records, *texts])):
        raise BadInput("it has been changed")
    if any(re.search("[\ud800-\udc7f\udd00-\udfff]", text) for text in texts.values()):
        raise BadInput("a text cannot be stored")
    opened = {key: kind.opened(record) for key, record in records.items() if (kind := kind_of(key))}
    held = backups.held_in(records, now)
    for key, value in opened.items():
        if (kind := kind_of(key)) is TABLE:
            held.tables.append(value)
        elif kind is MONTH:
            held.attempts += value.values()
        elif kind is REPLAYS:
            held.replays += [(name, way) for name, ways in value.items() for way in ways]
    held.baseline += opened.get(BASELINE_KEY, ())
    held.outbox += opened.get(OUTBOX_KEY, ())
    held.puzzles |= opened.get(PUZZLES_KEY, {})
    unknown = {key: to_json(records[key]) for key in records.keys() - opened.keys() - set(old_keys(records))}
    return Contents(held, opened.get("settings", {}), opened.get("profile", {}), texts | unknown)


def _checksum(records: Data) -> int:
    """The same however the file has been indented, its keys ordered or its numbers written since."""
    return crc32(json.dumps(json.loads(to_json(records), parse_int=float), sort_keys=True).encode())
