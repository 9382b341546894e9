"""Makes changes to storage strictly in order, so that a refused write can do no more harm than a kill.

A change is a function that reads and writes through the queue. One that storage refuses waits, with all
that follow it, and is run again later on whatever is stored by then, perhaps by another window. So a
change must be safe to stop after any write, and to run twice. Meanwhile its effect is kept in memory.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal, TypeAlias

from game.engine.phrases import say
from game.player.storage import Storage, StorageError

Change: TypeAlias = Callable[[], None]


class WriteQueue:
    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self._storage, self._tell = storage, tell
        self._waiting: deque[tuple[Change, str, bool]] = deque()  # as given to `commit`
        self._unsaved: dict[str, str | None] = {}  # what the waiting changes would store; None removes
        self._target: Literal["storage", "memory"] | None = None  # of the change that is running
        self._unreadable: set[str] = set()
        self._warned = False
        self.writes = 0  # by this window, so far
        self._refusal = ""
        self._makes_room = False  # for the change that is running
        # Is given the key, the growth and the write that storage refused, and says if it got that through.
        self.make_room: Callable[[str, int, Change], bool] = lambda key, characters, write: False

    @property
    def all_saved(self) -> bool:
        return not self._waiting

    @property
    def writes_last(self) -> bool:
        """Whether the change that is running writes to storage."""
        return self._target == "storage"

    def commit(self, change: Change, name: str = "", makes_room: bool = True) -> None:
        """Makes the change now, or as soon as storage allows. It outdates one of its name just before it."""
        if self._target:
            change()
            return
        was_refused = bool(self._waiting)
        if name and self._waiting and self._waiting[-1][1] == name:
            self._waiting.pop()
        self._waiting.append((change, name, makes_room))
        if not self._flush(was_refused):
            self._run(change, "memory")

    def retry(self) -> None:
        if self._waiting:
            self._flush(was_refused=True)

    def flush(self) -> None:
        """Makes every waiting change, or raises StorageError."""
        self.retry()
        if self._waiting:
            raise StorageError(self._refusal)

    def insist(self, change: Change, makes_room: bool = False) -> None:
        """For a change that must not hold up others: makes it now, or raises StorageError."""
        self._run(change, "storage", makes_room)

    def offer(self, change: Change) -> None:
        """For a change that can be done without: makes it only if nothing is in its way."""
        if not (self._target or self._waiting):
            with suppress(StorageError):
                self.insist(change)

    def read(self, key: str) -> str | None:
        """None also for what cannot be read, except in a change that writes to storage."""
        if key in self._unsaved and not self.writes_last:
            return self._unsaved[key]
        try:
            return self._storage.read(key)
        except StorageError as error:
            if self.writes_last:
                raise
            if key not in self._unreadable:
                self._unreadable.add(key)
                self._warn(error)
            return None

    def check_readable(self) -> None:
        """Raises StorageError unless all that is stored can be read."""
        for key in self._storage.keys():  # noqa: SIM118
            self._storage.read(key)

    def list_keys(self, start: str = "") -> list[str]:
        """Storage that cannot be listed passes for empty, except in a change that writes to it."""
        unsaved = {} if self.writes_last else self._unsaved
        try:
            stored = self._storage.keys()
        except StorageError:
            if self.writes_last:
                raise
            stored = []
        keys = {key for key in (*stored, *unsaved) if key.startswith(start)}
        return sorted(keys.difference(key for key, text in unsaved.items() if text is None))

    def write(self, key: str, text: str | None) -> None:
        """Within a change only. None removes the key."""
        assert self._target
        self.writes += 1
        if not self.writes_last:
            self._unsaved[key] = text
        elif text is None:
            self._storage.remove(key)
        else:
            self._store(key, text)

    def _store(self, key: str, text: str) -> None:
        write = partial(self._storage.write, key, text)
        try:
            write()
        except StorageError:
            growth = len(text) - len(self._storage.read(key) or "")
            if not (self._makes_room and self.make_room(key, growth, write)):
                raise

    def _flush(self, was_refused: bool) -> bool:
        try:
            while self._waiting:
                change, _, makes_room = self._waiting[0]
                self._run(change, "storage", makes_room)
                self._waiting.popleft()
        except StorageError as error:
            self._refusal = error.args[0]
            self._warn(error)
            return False
        self._unsaved.clear()
        self._warned = False
        if was_refused:
            self._tell(say("Saving works again, and everything is saved."))
        return True

    def _run(self, change: Change, target: Literal["storage", "memory"], makes_room: bool = False) -> None:
        self._target, self._makes_room = target, makes_room
        try:
            change()
        finally:
            self._target = None

    def _warn(self, error: StorageError) -> None:
        if not self._warned:
            self._warned = True
            self._tell(say("{cause}. You can play on, but it may not be saved.", cause=error.args[0]))
