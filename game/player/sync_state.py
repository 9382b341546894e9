"""What a device remembers of sync: its group, how far it has read, and what it has yet to send."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.phrases import say
from game.player.storage.records import Kind, Records
from game.player.storage.shapes import Data, checked

SYNC_KEY = "sync"
_MOST_NAMES = 1000  # of single games. Past that, their whole months are listed instead.


class SyncState(NamedTuple):
    secret: str
    server: str  # on the desktop, the one at which the group was made or joined
    cursor: str  # the server's own note of what this device has taken in
    worked_at: int  # the time in seconds, or 0 before the first whole sync
    unsent: list[str]  # the names of items (see `sync/items.py`), and months, which stand for all their games
    tables: dict[str, str]  # each table's game and revision, when they were last looked at


_SHAPE = {
    "secret": str,
    "server": str,
    "cursor": str,
    "worked_at": range(2**35),
    "unsent": [str],
    "tables": {str: str},
}


def _dump(state: SyncState | None) -> Data:
    assert state
    return state._asdict()


SYNC = Kind[SyncState | None](
    say("The link to your other devices"),
    lambda data: SyncState._make(map(checked(data, _SHAPE).get, _SHAPE)),
    _dump,
    None,
)


def note_unsent(records: Records, names: Iterable[object]) -> None:
    """Within a change, and before its write, so that a kill leaves a name too many and never one too few."""
    if (state := records.read(SYNC_KEY, SYNC)) and (more := set(map(str, names)).difference(state.unsent)):
        unsent = {*state.unsent, *more}
        if sum(map(is_game, unsent)) > _MOST_NAMES:
            unsent = {name[: len("2026-12")] if is_game(name) else name for name in unsent}
        records.write(SYNC_KEY, SYNC, state._replace(unsent=sorted(unsent)))


def is_month(name: str) -> bool:
    return name[:1].isdigit() and len(name) == len("2026-12")


def is_game(name: str) -> bool:
    return name[:1].isdigit() and not is_month(name)
