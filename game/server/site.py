"""Serves the built site, compressed, with the right types and cache headers."""

import gzip
import hashlib
import mimetypes
import os
import re
import stat
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from anyio import to_thread
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# Browsers insist on some of these, and a system's own table may lack them or, on Windows, have them wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".ogg": "audio/ogg",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
# "release/3f9a1c2e/game.zip" or "game-3f9a1c2e.zip". In a file's name, digits alone are more likely a date.
_HASHED = re.compile(r"(^|/)release/[0-9a-f]{8,}/|[./-](?=\d*[a-f])[0-9a-f]{8,}[./-]")
_PRIVATE = re.compile(r"(^|/)\.(?!well-known/)[^/]|\.sqlite3", re.IGNORECASE)
_LARGEST_KEPT = 32_000_000


class _Content(NamedTuple):
    plain: bytes
    gzipped: bytes | None  # None if it is hardly smaller
    tag: str


class SiteFiles(StaticFiles):
    # Without it, visitors who arrive together would each compress the same large file.
    _loading = threading.Lock()

    def __init__(self, folder: Path, hidden: Sequence[Path], offers_sync: bool) -> None:
        super().__init__(directory=folder, html=True)
        self._hidden = hidden
        self._server = {"server": "."} if offers_sync else {"server": ".", "sync": False}

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        """Compares files, not names: a link or another spelling may lead to a hidden one."""
        found, status = super().lookup_path(path)
        if status and any(_is_same_file(status, each) for each in self._hidden):
            return "", None
        return found, status

    async def get_response(self, path: str, scope: Scope) -> Response:
        name = PurePath(path).as_posix()
        if _PRIVATE.search(name) or name.startswith("api/"):
            raise HTTPException(404)
        page, mark, link = PurePath(path).name.partition("#")
        if mark:  # an app has encoded a link's "#", so the browser took it for a part of the path
            return RedirectResponse(f"./{quote(page)}#{link}")
        if name == "server.json":
            # This is where the page learns of its daily server: here, whatever it was built for.
            return JSONResponse(self._server, headers={"Cache-Control": "no-cache"})
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            response = await to_thread.run_sync(self._from_memory, name, response, Headers(scope=scope))
        immutable = response.status_code in (200, 304) and _HASHED.search(name)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable" if immutable else "no-cache"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    def is_not_modified(self, response_headers: Headers, request_headers: Headers) -> bool:
        """Dates do not decide it: a release that was rolled back is older, and still has to be sent."""
        return False

    def _from_memory(self, name: str, found: FileResponse, request: Headers) -> Response:
        path = Path(found.path)
        status = path.stat()
        if status.st_size > _LARGEST_KEPT:
            return found
        with self._loading:
            content = _load(path, _version(status))
        headers = {"ETag": f'W/"{content.tag}"', "Vary": "Accept-Encoding"}
        if found.status_code == 200 and content.tag in request.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        body = content.plain
        accepted = request.get("accept-encoding", "")
        if _accepts("br", accepted) and (copy := self._brotli_copy(name)):
            body, headers["Content-Encoding"] = copy, "br"
        elif content.gzipped and _accepts("gzip", accepted):
            body, headers["Content-Encoding"] = content.gzipped, "gzip"
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(f"file{path.suffix}")[0]
        return Response(body, found.status_code, headers, kind or "application/octet-stream")

    def _brotli_copy(self, name: str) -> bytes | None:
        """The build's NAME.br. Only beside a file that never changes, where it cannot be stale."""
        path, status = self.lookup_path(f"{name}.br") if _HASHED.search(name) else ("", None)
        if not status or not stat.S_ISREG(status.st_mode) or status.st_size > _LARGEST_KEPT:
            return None
        return _read(Path(path), _version(status))


def _is_same_file(status: os.stat_result, path: Path) -> bool:
    try:
        return os.path.samestat(status, path.stat())
    except OSError:
        return False


def _version(status: os.stat_result) -> object:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


@lru_cache(maxsize=128)
def _read(path: Path, _version: object) -> bytes:
    return path.read_bytes()


@lru_cache(maxsize=128)
def _load(path: Path, _version: object) -> _Content:
    """The tag comes from the content, so that every copy of the server gives the same."""
    plain = path.read_bytes()
    gzipped = gzip.compress(plain, compresslevel=6, mtime=0)
    worth_it = len(gzipped) < 0.97 * len(plain)
    return _Content(plain, gzipped if worth_it else None, hashlib.sha256(plain).hexdigest()[:32])


def _accepts(encoding: str, header: str) -> bool:
    offers = dict(offer.partition(";")[::2] for offer in header.lower().replace(" ", "").split(","))
    return not re.fullmatch(r"q=0\.?0*", offers.get(encoding, offers.get("*", "q=0")))
