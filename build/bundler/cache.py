"""Keeps what is slow to fetch or to make in build/.cache."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from bundler.files import BUILD

CACHE = BUILD / ".cache"


def cached(folder: Path, make: Callable[[Path], None]) -> Path:
    """The folder appears whole or not at all, so a broken-off build, or a second one, does no harm."""
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as name:
            draft = Path(name, "draft")
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():
                    raise
    return folder


def cached_bytes(key: str, make: Callable[[], bytes]) -> bytes:
    def write(folder: Path) -> None:
        (folder / "data").write_bytes(make())

    return (cached(CACHE / key, write) / "data").read_bytes()
