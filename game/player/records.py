"""Versioned JSON records on top of a host's storage. Nothing unreadable is ever overwritten."""

import json
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from game.engine.errors import BadInput
from game.player.fields import Data, field
from game.player.storage import Storage, StorageError

T = TypeVar("T")

VERSION = 1


class Records:
    def __init__(self, storage: Storage) -> None:
        self.notices: deque[str] = deque()  # what the player must be told
        self._storage = storage
        self._seen: dict[str, str | None] = {}  # each key's text, as this window last read or wrote it
        self._unsaved: dict[str, str] = {}  # what storage refused, kept for as long as the game runs
        self._guarded: set[str] = set()  # keys that hold something which could not be read or moved aside
        self._warned = False

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def load(self, key: str, parse: Callable[[Data], T], what: str) -> T | None:
        """The record, or None if there is none. `parse` raises BadInput for a damaged one."""
        text = self._seen[key] = self._read(key)
        if text is None:
            return None
        try:
            data = json.loads(text)
            version = field(data, "version", int)
            if version == VERSION:
                return parse(data)
            cause = "saved by a newer version" if version > VERSION else "damaged"
        except (BadInput, ValueError, RecursionError):
            cause = "damaged"
        self._set_aside(key, text)
        self.notices.append(f"{what} could not be opened ({cause}). Nothing was erased: it was set aside.")
        return None

    def peek(self, key: str) -> object:
        """The stored JSON as it is, or None; for a glance that judges and changes nothing."""
        try:
            return json.loads(self._read(key) or "null")
        except (ValueError, RecursionError):
            return None

    def changed(self, key: str) -> bool:
        """Whether another window has written the record since this one saw it."""
        return self._read(key) != self._seen.get(key)

    def save(self, key: str, data: Data) -> None:
        text = json.dumps({"version": VERSION, **data}, separators=(",", ":"))
        self._seen[key] = self._unsaved[key] = text
        # Oldest first, stopping at a refusal: a game is never replaced before its copy is on the shelf.
        for waiting in [name for name in self._unsaved if name not in self._guarded]:
            try:
                self._storage.write(waiting, self._unsaved[waiting])
            except StorageError as error:
                self._warn(error)
                return
            del self._unsaved[waiting]

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._seen.pop(key, None)
        try:
            self._storage.remove(key)
        except StorageError as error:
            self._warn(error)

    def _read(self, key: str) -> str | None:
        if key in self._unsaved or key in self._guarded:
            return self._unsaved.get(key)
        try:
            return self._storage.read(key)
        except StorageError as error:
            self._guarded.add(key)
            self._warn(error)
            return None

    def _set_aside(self, key: str, text: str) -> None:
        self._seen[key] = None
        try:
            names = (f"{key}-aside-{number}" for number in count(1))
            self._storage.write(
                next(name for name in names if self._storage.read(name) in (None, text)), text
            )
            self._storage.remove(key)
        except StorageError as error:
            self._guarded.add(key)
            self._warn(error)

    def _warn(self, error: StorageError) -> None:
        if not self._warned:
            self._warned = True
            cause = str(error).rstrip(".")
            self.notices.append(f"{cause[:1].upper()}{cause[1:]}. You can play on, but it may not be saved.")
