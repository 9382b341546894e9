"""The daily server's address, as people type it."""

import re
from urllib.parse import urlsplit

from game.host.errors import HostError

_LOCAL = re.compile(r"(localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?(/|$)", re.IGNORECASE)
_PLAIN = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%/+-]*)?", re.ASCII | re.IGNORECASE)


def parse_server(text: str) -> str:
    """The address with its scheme and without a closing slash; "" for no server."""
    address = text.strip()
    if not address:
        return ""
    if "://" not in address:
        address = ("http://" if _LOCAL.match(address) else "https://") + address
    if not (_PLAIN.fullmatch(address) and _has_host_and_port(address)):
        raise HostError(f"{text[:80]!r} is not a server's address, such as https://example.org")
    return address.removesuffix("/index.html").rstrip("/")  # people have the page's address at hand


def _has_host_and_port(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
