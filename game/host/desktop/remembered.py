"""What the desktop keeps for itself between runs. The player hears of failing storage with the first save."""

import contextlib
import json

from game.engine.errors import BadInput
from game.host.address import parse_server
from game.host.errors import HostError
from game.player.storage import Storage, StorageError
from game.player.storage.records import parse_json

_SERVER_KEY = "desktop-server"
_SIZE_KEY = "desktop-window-size"


def chosen_server(storage: Storage, server: str | None) -> str:
    """With None, the one that was given last time; "" forgets it."""
    if server is None:
        return _remembered_server(storage)
    address = parse_server(server)
    with contextlib.suppress(StorageError):
        if address:
            storage.write(_SERVER_KEY, json.dumps(address))
        else:
            storage.remove(_SERVER_KEY)
    return address


def _remembered_server(storage: Storage) -> str:
    address = _read(storage, _SERVER_KEY)
    try:
        return parse_server(address) if isinstance(address, str) else ""
    except HostError:
        return ""


def remember_size(storage: Storage, size: tuple[int, int]) -> None:
    with contextlib.suppress(StorageError):
        storage.write(_SIZE_KEY, json.dumps(size))


def remembered_size(storage: Storage) -> tuple[int, int] | None:
    match _read(storage, _SIZE_KEY):
        case [int(width), int(height)] if width > 0 and height > 0:
            return width, height
    return None


def _read(storage: Storage, key: str) -> object:
    try:
        return parse_json(storage.read(key) or "null")
    except (StorageError, BadInput):
        return None
