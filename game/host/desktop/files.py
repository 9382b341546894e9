"""Storage as one KEY.json file a key."""

import contextlib
import errno
import os
from pathlib import Path

import pygame

from game.player.storage import StorageError


def platform_folder() -> Path:
    try:
        return Path(pygame.system.get_pref_path("", "pocket-solitaire"))
    except pygame.error:  # SDL could not create it
        return Path("~/.pocket-solitaire").expanduser()


class FileStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, key: str) -> str | None:
        try:
            return self._path(key).read_bytes().decode(errors="surrogateescape")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise StorageError("The data folder cannot be read") from error

    def write(self, key: str, text: str) -> None:
        draft = self.folder / f".{key}.{os.getpid()}.tmp"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(key))
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise _refusal(error) from error
        self._sync_folder()

    def remove(self, key: str) -> None:
        try:
            self._path(key).unlink(missing_ok=True)
        except OSError as error:
            raise _refusal(error) from error

    def keys(self) -> list[str]:
        try:
            return [name.removesuffix(".json") for name in os.listdir(self.folder) if name.endswith(".json")]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise StorageError("The data folder cannot be read") from error

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _sync_folder(self) -> None:
        """Makes a rename outlast a power cut. Windows cannot open a folder, and does without."""
        with contextlib.suppress(OSError):
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _refusal(error: OSError) -> StorageError:
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return StorageError("The disk is full" if full else "The data folder cannot be written to")
