"""The backup file: all of a player's records, with a checksum. Reading one checks the whole of it."""

import json
import re
from datetime import date
from typing import NamedTuple
from zlib import crc32

from game.engine.errors import BadInput
from game.engine.games import GAMES
from game.engine.phrases import say
from game.player import results, stats
from game.player.fields import Data, field
from game.player.past_games import PAST, PAST_KEY
from game.player.progress import PROGRESS, progress_key
from game.player.records import Kind, NewerRecord, parse_json, to_json
from game.player.saves import GAME, SHELF, Slot, decode
from game.player.settings import PROFILE, SETTINGS
from game.player.totals import TOTAL, total_key

MOST_BYTES = 8_000_000
NAME_PATTERN = "pocket-solitaire*.json"

_FORMAT = "pocket-solitaire-backup"
BACKUP_FILE = Kind(say("The backup"), lambda data: (field(data, "records", dict), field(data, "texts", dict)))
_KINDS = {
    "settings": SETTINGS,
    "profile": PROFILE,
    stats.OWN_KEY: stats.OWN,
    stats.DEVICES_KEY: stats.DEVICES,
    results.RECENT_KEY: results.RECENT,
    PAST_KEY: PAST,
    **{total_key(rules): TOTAL for rules in GAMES.values() if rules.keeps_total},
    **{progress_key(rules): PROGRESS for rules in GAMES.values()},
}
_KEY = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*", re.ASCII)
_LONGEST_KEY = 100
# What belongs to one device, or is worked out again.
_LOCAL = re.compile(r"desktop-.*|clock-.*|streak|host-pages")


class Backup(NamedTuple):
    records: dict[str, Data]  # of the kinds that this release knows, at today's versions
    texts: dict[str, str]  # all else, as it is stored: what was set aside, and later releases' records


def file_name(day: date) -> str:
    return f"pocket-solitaire-{day}.json"


def is_backed_up(key: str) -> bool:
    return len(key) <= _LONGEST_KEY and bool(_KEY.fullmatch(key)) and not _LOCAL.fullmatch(key)


def month_of(key: str) -> date | None:
    match = re.fullmatch(r"results-([1-9]\d{3}-(0[1-9]|1[0-2]))", key, re.ASCII)
    return date.fromisoformat(f"{match[1]}-01") if match else None


def slot_of(key: str) -> Slot | None:
    """Of a save or a shelf."""
    return Slot.from_key(key.removeprefix("earlier-"))


def kind_of(key: str) -> Kind | None:
    if slot := slot_of(key):
        return GAME if key == slot.key else SHELF
    return results.MONTH if month_of(key) else _KINDS.get(key)


def looks_like_backup(data: bytes) -> bool:
    return _FORMAT.encode() in data[:200]


def format_backup(backup: Backup) -> str:
    records = {key: kind.stamped(data) for key, data in backup.records.items() if (kind := kind_of(key))}
    contents = {"records": records, "texts": backup.texts}
    return to_json({"format": _FORMAT, **BACKUP_FILE.stamped(contents), "checksum": _checksum(contents)})


def parse_backup(data: bytes) -> Backup:
    """Raises BadInput, with a whole sentence for the player."""
    if len(data) > MOST_BYTES:
        raise BadInput(say("The file is larger than a backup can be ({size} MB).", size=MOST_BYTES // 10**6))
    try:
        whole = parse_json(data)
    except BadInput:
        whole = {"format": _FORMAT} if looks_like_backup(data) else None
    if not isinstance(whole, dict) or whole.get("format") != _FORMAT:
        raise BadInput(say("The file is not a Pocket Solitaire backup."))
    try:
        return _checked(BACKUP_FILE.open(whole))
    except NewerRecord:
        raise BadInput(say("The backup was made by a newer version of the game.")) from None
    except (BadInput, RecursionError):
        raise BadInput(say("The backup is damaged or incomplete.")) from None


def _checked(whole: Data) -> Backup:
    contents = {name: whole[name] for name in ("records", "texts")}
    if whole.get("checksum") != _checksum(contents):
        raise BadInput("the checksum differs")
    if not all(map(is_backed_up, [*whole["records"], *whole["texts"]])):
        raise BadInput("a key is not one of ours")
    backup = Backup({}, {key: field(whole["texts"], key, str) for key in whole["texts"]})
    if any(re.search("[\ud800-\udc7f\udd00-\udfff]", text) for text in backup.texts.values()):
        raise BadInput("a text cannot be stored")
    for key, record in whole["records"].items():
        if not (kind := kind_of(key)):
            backup.texts[key] = to_json(record)
            continue
        opened = backup.records[key] = kind.open(record)
        if kind is GAME:
            decode(opened, slot_of(key))
    return backup


def _checksum(contents: Data) -> int:
    """The same however the file was indented or its keys ordered since."""
    return crc32(json.dumps(contents, sort_keys=True).encode())
