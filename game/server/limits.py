"""How much one client may ask of the server."""

import asyncio
import ipaddress
import math
import threading
import time
from collections import Counter
from collections.abc import Callable

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

SITE_PREFIX = 48  # of an IPv6 address: a home may have all of it to choose from
MOST_BODY_BYTES = 400_000  # the longest game, with room for indented JSON
SECONDS_FOR_BODY = 30
BYTES_WORTH_A_REQUEST = 4000  # replaying a very long game is the work of many requests


class Refused(Exception):
    """A refusal that a client must tell from the others of its status, by its `reason`."""

    def __init__(self, status: int, detail: str, reason: str) -> None:
        super().__init__(detail)
        self.status, self.reason = status, reason


class RateLimit:
    """Counts what each address does, in memory, and forgets it after each period. A limit of 0 is none."""

    def __init__(
        self,
        most: int,
        clock: Callable[[], float] = time.monotonic,
        seconds: int = 60,
        what: str = "requests a minute",
        prefix: int = 64,
    ) -> None:
        self.clock = clock
        self._most, self._seconds, self._what, self._prefix = most, seconds, what, prefix
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf
        self._lock = threading.Lock()

    def admit(self, address: str) -> None:
        if self._most and self._count(address, 1) > self._most:
            wait = max(math.ceil(self._ends - self.clock()), 1)
            detail = f"One address may make {self._most} {self._what}: try again in {wait} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})

    def forgive(self, address: str) -> None:
        """Takes back one that was admitted."""
        self._count(address, -1)

    def charge(self, address: str, body: bytes) -> None:
        """Counts a long body against the address's later requests, so that any one game can be sent."""
        if self._most:
            self._count(address, len(body) // BYTES_WORTH_A_REQUEST)

    def _count(self, address: str, more: int) -> int:
        now, client = self.clock(), client_at(address, self._prefix)
        with self._lock:
            if now >= self._ends:
                self._counts, self._ends = Counter(), now + self._seconds
            self._counts[client] += more
            return self._counts[client]


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def client_at(address: str, prefix: int = 64) -> str:
    """An IPv6 client has a whole /64 to choose its address from."""
    try:
        six = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or six.packed[: prefix // 8].hex())


async def read_body(request: Request) -> bytes:
    """Stops as soon as the body is known to be too long, whether or not it declared its length."""
    too_long = HTTPException(413, f"A request's body can be at most {MOST_BODY_BYTES} bytes.")
    declared = request.headers.get("content-length", "").strip()
    # `int` refuses more than 4,300 digits, even if they are leading zeros.
    if declared.isdecimal() and float(declared) > MOST_BODY_BYTES:
        raise too_long
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_FOR_BODY):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BODY_BYTES:
                    raise too_long
    except (TimeoutError, ClientDisconnect):
        # Not 408: the result itself may be good, and clients keep it for later only on 429 and 5xx.
        raise HTTPException(503, f"The body did not arrive within {SECONDS_FOR_BODY} s: try again.") from None
    return bytes(body)
