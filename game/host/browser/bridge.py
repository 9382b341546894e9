"""The page's one object, `window.solitaire` (build/page/bridge.js).

pygbag's runtime garbles text outside ASCII and converts no lists, so all but numbers crosses as JSON.
"""

import json
from typing import Any, Protocol

from game.engine.phrases import say
from game.player.storage import StorageError

# What build/page/storage.js answers, as phrases.
_REFUSALS: dict[str, str] = {
    each: each for each in (say("The browser's storage is full"), say("The browser blocks storage"))
}


class Bridge(Protocol):
    def call(self, message: str) -> str: ...
    def poll(self) -> str: ...
    def present(self, address: int, pitch: int, x: int, y: int, width: int, height: int) -> bool: ...
    def now(self) -> float: ...
    def rest(self, seconds: float) -> None: ...
    def isDue(self) -> bool: ...


def call(page: Bridge, command: str, *arguments: object) -> Any:
    return json.loads(page.call(json.dumps([command, *arguments], separators=(",", ":"))))


class PageStorage:
    def __init__(self, page: Bridge) -> None:
        self._page = page
        self.writes = 0

    def read(self, key: str) -> str | None:
        return self._use("read", key)

    def write(self, key: str, text: str) -> None:
        self.writes += 1
        self._use("write", key, text)

    def remove(self, key: str) -> None:
        self.writes += 1
        self._use("remove", key)

    def keys(self) -> list[str]:
        return (self._use("keys") or "").split()

    def _use(self, command: str, *arguments: str) -> str | None:
        answer: dict[str, str] = call(self._page, command, *arguments)
        if "error" in answer:
            raise StorageError(_REFUSALS.get(answer["error"], answer["error"]))
        return answer.get("text")
