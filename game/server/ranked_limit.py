"""How many results from one address are ranked, so that one sender cannot move a day's figures far."""

import hashlib
import logging
import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from game.server.limits import SITE_PREFIX, Refused, client_at

MOST_COUNTS = 100_000

# By default an address has this many places, or this share of the day's results if that is more.
_FEWEST_PLACES, _PERCENT_OF_RESULTS = 5, 2

# A home is often given a whole /56 or /48, but a phone network shares one among its customers.
_ADDRESSES_IN_A_SITE = 2

_OVER_THE_LIMIT = "Too many results for this deal have come from your network, so yours is not ranked."

_log = logging.getLogger(__name__)


class RankedLimit:
    """Counts in memory only, under hashes whose key ends with the process.

    A limit of 0 is no limit, and None is one that grows with the day's results.
    """

    def __init__(self, per_address: int | None) -> None:
        self._per_address = per_address
        self._secret = secrets.token_bytes(32)
        self._counts: OrderedDict[bytes, int] = OrderedDict()  # the one used last is last
        self._lock = threading.Lock()
        self._warned = False

    @contextmanager
    def place(self, address: str, day: date, game: str, players: int) -> Iterator[None]:
        """Takes one of the address's places, and gives it back if the block fails. Raises Refused.

        `players` is how many are ranked so far, from all addresses.
        """
        limits = self._limits(address, day, game, players)
        self._take(limits)
        try:
            yield
        except Exception:
            with self._lock:
                for key in limits.keys() & self._counts.keys():
                    self._counts[key] -= 1
            raise

    def _limits(self, address: str, day: date, game: str, players: int) -> dict[bytes, int]:
        if self._per_address == 0:
            return {}
        places = self._per_address or max(_FEWEST_PLACES, players * _PERCENT_OF_RESULTS // 100)
        # For IPv4 the two are one client, and the second limit stands.
        clients = {
            client_at(address, SITE_PREFIX): places * _ADDRESSES_IN_A_SITE,
            client_at(address): places,
        }
        return {self._key(f"{day} {game} {client}"): most for client, most in clients.items()}

    def _key(self, text: str) -> bytes:
        return hashlib.blake2b(text.encode(), digest_size=16, key=self._secret).digest()

    def _take(self, limits: dict[bytes, int]) -> None:
        with self._lock:
            for key, most in limits.items():
                if self._counts.get(key, 0) >= most:
                    self._counts.move_to_end(key)
                    self._warn_once()
                    # Clients take any 200 as ranked, and would send it again for ever after a 429.
                    raise Refused(422, _OVER_THE_LIMIT, "address-limit")
            for key in limits:
                self._counts[key] = self._counts.pop(key, 0) + 1
            while len(self._counts) > MOST_COUNTS:
                self._counts.popitem(last=False)

    def _warn_once(self) -> None:
        if not self._warned:
            self._warned = True
            _log.warning(
                "An address has reached --ranked-limit. Behind a proxy, check that it sets X-Forwarded-For "
                "and is in FORWARDED_ALLOW_IPS, or all players count as one address."
            )
