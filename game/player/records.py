"""Versioned JSON records. What is damaged is set aside, and what is newer is left where it is."""

import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.fields import Data, field
from game.player.storage import Storage
from game.player.write_queue import WriteQueue


class NewerRecord(BadInput):
    """A later release wrote it."""


@dataclass(frozen=True)
class Kind:
    """A kind of record. Whoever changes one keeps the fields and entries that they do not know."""

    title: str
    check: Callable[[Data], object]  # raises BadInput for a damaged record
    upgrades: tuple[Callable[[Data], Data], ...] = ()  # from version 1 to 2, from 2 to 3, ...

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def open(self, record: object) -> Data:
        """The record at today's version. Raises BadInput."""
        version = field(record, "version", int)
        if version > self.version:
            raise NewerRecord("it is from a newer version of the game")
        if version < 1 or not isinstance(record, dict):
            raise BadInput("its version is not known")
        for upgrade in self.upgrades[version - 1 :]:
            record = upgrade(record)
        self.check(record)
        return {name: value for name, value in record.items() if name != "version"}

    def stamped(self, data: Data) -> Data:
        return {"version": self.version, **data}


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput("it is not JSON") from None


def to_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Records:
    def __init__(self, storage: Storage) -> None:
        self.notices: deque[str] = deque()  # what the player must be told
        self.queue = WriteQueue(storage, self.notices.append)
        self._parsed: dict[str, tuple[str, Data | None]] = {}  # None for a newer record
        self._reported: set[tuple[str, str]] = set()

    def read(self, key: str, kind: Kind) -> Data:
        """What is stored now, by any window; empty if nothing is. It must not be changed in place."""
        return self._find(key, kind)[1]

    def write(self, key: str, kind: Kind, data: Data) -> None:
        """Within a change of the queue. Empty data removes the record."""
        place, stored = self._find(key, kind)
        if not data and stored:
            self.queue.write(place, None)
            del self._parsed[place]
        elif data != stored:
            text = to_json(kind.stamped(data))
            self.queue.write(place, text)
            self._parsed[place] = text, data

    def update(self, key: str, kind: Kind, change: Callable[[Data], Data]) -> None:
        self.queue.commit(lambda: self.write(key, kind, change(self.read(key, kind))))

    def is_newer(self, key: str, kind: Kind) -> bool:
        return self.place(key, kind) != key

    def place(self, key: str, kind: Kind) -> str:
        """The key under which this release keeps the record."""
        return self._find(key, kind)[0]

    def set_aside(self, key: str, kind: Kind) -> None:
        """For damage that the kind's own check does not look for."""
        place, _ = self._find(key, kind)
        self._set_aside(place, self._parsed[place][0], kind)

    def _find(self, key: str, kind: Kind) -> tuple[str, Data]:
        """Where this release keeps the record, which is beside a newer one, and what it holds."""
        if (text := self.queue.read(key)) is None:
            return key, {}
        if key not in self._parsed or self._parsed[key][0] != text:
            try:
                self._parsed[key] = text, kind.open(parse_json(text))
            except NewerRecord:
                self._parsed[key] = text, None
                words = say(
                    "{record} could not be opened (saved by a newer version). It is left for that version.",
                    record=kind.title,
                )
                self._report(kind.title, words)
            except BadInput:
                self._set_aside(key, text, kind)
                return key, {}
        data = self._parsed[key][1]
        return self._find(f"{key}-v{kind.version}", kind) if data is None else (key, data)

    def _set_aside(self, key: str, text: str, kind: Kind) -> None:
        def move() -> None:
            if self.queue.read(key) == text:
                names = (f"{key}-aside-{number}" for number in count(1))
                self.queue.write(next(name for name in names if self.queue.read(name) in (None, text)), text)
                self.queue.write(key, None)

        self.queue.commit(move)
        words = say(
            "{record} could not be opened (damaged). Nothing was erased: it was set aside.", record=kind.title
        )
        self._report(text, words)

    def _report(self, subject: str, words: str) -> None:
        if (subject, words) not in self._reported:
            self._reported.add((subject, words))
            self.notices.append(words)
