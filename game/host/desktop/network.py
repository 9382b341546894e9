"""Requests that run on threads, and are answered between frames."""

import threading
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.host.base import Pending, Reply

if TYPE_CHECKING:
    from ssl import SSLContext

PATIENCE = 15.0  # seconds
LONGEST_REPLY = 1_000_000  # bytes
NO_REPLY = Reply(0, "")


@dataclass
class _Call:
    pending: Pending[Reply]
    deadline: float
    reply: Reply | None = None  # the only thing that its thread writes

    def is_over(self) -> bool:
        return self.reply is not None or time.monotonic() > self.deadline


class Network:
    def __init__(self) -> None:
        self._calls: list[_Call] = []

    def request(self, url: str, body: str | None) -> Pending[Reply]:
        call = _Call(Pending(), time.monotonic() + PATIENCE)

        def work() -> None:
            call.reply = fetch(url, body)

        self._calls.append(call)
        threading.Thread(target=work, daemon=True).start()
        return call.pending

    def wait_for(self, pending: Pending[Reply], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while pending.answer is None and time.monotonic() < deadline:
            time.sleep(0.01)
            self.deliver()

    def has_answers(self) -> bool:
        return any(call.is_over() for call in self._calls)

    def deliver(self) -> None:
        for call in self._calls:
            if call.is_over():
                call.pending.answer = call.reply or NO_REPLY
        self._calls = [call for call in self._calls if call.pending.answer is None]


def fetch(url: str, body: str | None) -> Reply:
    # Slow to import, and most games never need them.
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    headers = {"User-Agent": "pocket-solitaire"}
    if body is not None:
        headers["Content-Type"] = "application/json"
    try:
        request = Request(url, None if body is None else body.encode(), headers)
        try:
            response = urlopen(request, timeout=PATIENCE, context=_system_trust())
        except HTTPError as refusal:
            response = refusal
        with response:
            return Reply(response.status, response.read(LONGEST_REPLY).decode(errors="replace"))
    except (OSError, HTTPException, ValueError):
        return NO_REPLY


def _system_trust() -> "SSLContext | None":
    """Checks certificates as the system does: python.org's Python on macOS comes with none of its own."""
    try:
        import ssl

        import truststore
    except ImportError:  # a checkout, run with pygame-ce alone
        return None
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
