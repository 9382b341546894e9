"""Files that a player takes away or brings: in the Downloads folder, or dropped on the window."""

import contextlib
import errno
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pygame.event import Event

from game.engine.phrases import say
from game.host.base import FILE_CHOSEN, LARGEST_FILE
from game.host.desktop.files import write_through
from game.player.storage import StorageError


def save_download(name: str, text: str) -> Path:
    try:
        path, file = _create(_downloads_folder() / name)
        try:
            with file:
                write_through(file, text.encode())
        except OSError:
            path.unlink()  # half a backup would be taken for a whole one
            raise
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        cause = say("The disk is full") if full else say("The Downloads folder cannot be written to")
        raise StorageError(cause) from error
    return path


def list_downloads(pattern: str) -> list[Path]:
    """The newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in _downloads_folder().glob(pattern):
            with contextlib.suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def file_chosen(path: Path) -> Event:
    data = None
    with contextlib.suppress(OSError):
        if path.is_file():  # opening a pipe would hang the window
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    return Event(FILE_CHOSEN, name=path.name, data=data)


def _downloads_folder() -> Path:
    try:
        from platformdirs import user_downloads_path
    except ImportError:  # a checkout, run with pygame-ce alone
        return Path.home() / "Downloads"
    return user_downloads_path()


def _create(wanted: Path) -> tuple[Path, BinaryIO]:
    """A new file, numbered if the name is taken: "backup (2).json"."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path, numbers = wanted, count(2)
    while True:
        try:
            return path, path.open("xb")
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
