"""Versioned JSON records. What is damaged is set aside, and what is newer is left where it is."""

import binascii
import json
import zlib
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any, Generic, TypeVar

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.storage import Storage, StorageError
from game.player.storage.shapes import COUNT, Data, checked
from game.player.storage.write_queue import WriteQueue

T = TypeVar("T")

VERSION = 1
_MOST_REMEMBERED = 64  # records that stay parsed, so that a walk through the years leaves no great heap
_MOST_INFLATED = 8_000_000  # bytes


class NewerRecord(BadInput):
    """A later release wrote it."""


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    title: str  # for the player; "" for a cache, which is dropped in silence if it cannot be read
    parse: Callable[[Data], T]  # raises BadInput for a damaged record
    dump: Callable[[T], Data]
    empty: T  # what an absent record reads as

    def opened(self, record: object) -> T:
        """Raises BadInput."""
        data = dict(checked(record, {"version": COUNT[1:]}))
        if data.pop("version") > VERSION:
            raise NewerRecord("it is from a newer version of the game")
        return self.parse(data)

    def stamped(self, value: T) -> Data:
        return {"version": VERSION, **self.dump(value)}


def parse_json(text: str | bytes) -> Any:
    """As bytes, so that a file which an editor saved with a byte-order mark, or as UTF-16, reads the same."""
    try:
        return json.loads(text if isinstance(text, bytes) else text.encode(errors="surrogateescape"))
    except (ValueError, RecursionError, LookupError):  # a film looks like UTF-32, which the site lacks
        raise BadInput("it is not JSON") from None


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def packed(whole: bytes) -> str:
    return binascii.b2a_base64(zlib.compress(whole), newline=False).decode()


def unpacked(text: str, most: int) -> bytes:
    """Empty if it is cut short or longer than `most`. Raises BadInput: zlib's own sum catches damage."""
    inflater = zlib.decompressobj()
    try:
        whole = inflater.decompress(binascii.a2b_base64(text), most)
    except (ValueError, zlib.error):
        raise BadInput("it cannot be inflated") from None
    return whole if inflater.eof else b""


def deflated(data: Data) -> Data:
    return {"deflated": packed(to_json(data).encode())}


def inflated(data: Data) -> Any:
    """Raises BadInput."""
    return parse_json(unpacked(checked(data, {"deflated": str})["deflated"], _MOST_INFLATED))


class Records:
    def __init__(self, storage: Storage) -> None:
        self.notices: deque[str] = deque()  # what the player must be told
        self.queue = WriteQueue(storage, self.notices.append)
        self._opened = lru_cache(_MOST_REMEMBERED)(_opened)
        self._told: set[tuple[str, str]] = set()

    def read(self, key: str, kind: Kind[T]) -> T:
        """What is stored now, by any window. It must not be changed in place."""
        text = self.queue.read(key)
        value: T | BadInput = kind.empty if text is None else self._opened(kind, text)
        if not isinstance(value, BadInput):
            return value
        if kind.title and isinstance(value, NewerRecord):
            words = say("{record} is from a newer version of the game. Update to open it.", record=kind.title)
            self.tell_once(words)
        elif kind.title:
            self.set_aside(key, kind)
        return kind.empty

    def write(self, key: str, kind: Kind[T], value: T) -> None:
        """Within a change of the queue. The empty value removes the record."""
        if value != self.read(key, kind):
            if self.is_newer(key, kind) and self.queue.writes_last:
                raise StorageError(say("Your data is from a newer version of the game, so update it"))
            self.queue.write(key, None if value == kind.empty else to_json(kind.stamped(value)))

    def update(self, key: str, kind: Kind[T], change: Callable[[T], T]) -> None:
        self.queue.commit(lambda: self.write(key, kind, change(self.read(key, kind))))

    def is_newer(self, key: str, kind: Kind[Any]) -> bool:
        return bool(kind.title) and isinstance(self._opened(kind, self.queue.read(key) or ""), NewerRecord)

    def set_aside(self, key: str, kind: Kind[Any]) -> None:
        text = self.queue.read(key) or ""

        def move() -> None:
            if self.queue.read(key) == text:
                names = (f"{key}-aside-{number}" for number in count(1))
                self.queue.write(next(name for name in names if self.queue.read(name) in (None, text)), text)
                self.queue.write(key, None)

        self.queue.commit(move)
        words = say(
            "{record} could not be opened (damaged). Nothing was erased: it was set aside.", record=kind.title
        )
        self.tell_once(words, text)

    def tell_once(self, words: str, subject: str = "") -> None:
        if (subject, words) not in self._told:
            self._told.add((subject, words))
            self.notices.append(words)


def _opened(kind: Kind[Any], text: str) -> Any:
    """Or the BadInput that says why not."""
    try:
        return kind.opened(parse_json(text))
    except BadInput as error:
        return error
