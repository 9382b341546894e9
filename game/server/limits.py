"""How much one client may ask of the server."""

import asyncio
import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

MOST_BODY_BYTES = 400_000  # the longest game, with room for indented JSON
SECONDS_FOR_BODY = 30
BYTES_WORTH_A_REQUEST = 4000  # replaying a very long game is the work of many requests


class RateLimit:
    """Counts each address's requests, and forgets them all once a minute. A limit of 0 is none."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def admit(self, address: str) -> None:
        if not self._per_minute:
            return
        now, client = self._clock(), client_at(address)
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + 60
        self._counts[client] += 1
        if self._counts[client] > self._per_minute:
            wait = math.ceil(self._ends - now)
            detail = f"One address may make {self._per_minute} requests a minute: try again in {wait} s."
            raise HTTPException(429, detail, {"Retry-After": str(wait)})

    def charge(self, address: str, body: bytes) -> None:
        """Counts a long body against the address's later requests, so that any one game can be sent."""
        if self._per_minute:
            self._counts[client_at(address)] += len(body) // BYTES_WORTH_A_REQUEST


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
