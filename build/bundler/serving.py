"""Serves a built site, for a look from this computer or from a phone on the same network."""

import contextlib
import functools
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from bundler.files import BuildError

EVERYWHERE = "0.0.0.0"
_TYPES = {
    ".webp": "image/webp",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND and (page := Path(self.directory, "404.html")).is_file():
            self.error_message_format = page.read_text(encoding="utf-8", errors="replace").replace("%", "%%")
        super().send_error(code, message, explain)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for all of its scripts at once

    def __init__(self, folder: Path, host: str, port: int) -> None:
        super().__init__((host, port), functools.partial(SiteHandler, directory=str(folder)))


def serve(folder: Path, host: str, port: int) -> None:
    try:
        server = SiteServer(folder, host, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot serve on {host}, port {port}: {error}. Try another --port.") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        # Not "localhost": there, pygbag's runtime looks for pygame on pygbag's own test server.
        here = "127.0.0.1" if host in (EVERYWHERE, "localhost") else host
        print(f"On this computer: http://{here}:{server.server_port}/")
        for address in network_addresses() if host == EVERYWHERE else []:
            print(f"On a phone on the same network: http://{address}:{server.server_port}/")
        print("Ctrl+C stops it.", flush=True)
        server.serve_forever()


def network_addresses() -> list[str]:
    import ifaddr  # only --serve needs it

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
