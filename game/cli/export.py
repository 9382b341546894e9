"""`export`: all of a player's data, in one file."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.data_folder import add_backup_arguments, opened_player
from game.cli.paths import parse_path
from game.engine.errors import BadInput, quoted
from game.player.backup import make_backup
from game.player.backup_file import format_backup, looks_like_backup
from game.player.storage import StorageError


def add_arguments(parser: ArgumentParser) -> None:
    add_backup_arguments(parser)


def run(options: Namespace) -> None:
    path, name = parse_path(options.file), quoted(options.file, 200)
    with opened_player(options) as (player, folder):
        try:
            backup = make_backup(player)
        except StorageError as error:
            raise BadInput(str(error)) from None
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if not looks_like_backup(file.read(1000)):
                    raise BadInput(f"{name} is there already, and is not a backup: choose another name")
            if not backup.records:
                raise BadInput(f"{folder} holds no data, so the backup {name} was left as it is")
        try:
            _write_whole(path, format_backup(backup))
        except OSError as error:
            raise BadInput(f"{name} cannot be written: {error.strerror}") from None
    print(f"Saved the data of {folder} to {path}" if backup.records else f"{folder} holds no data to save")


def _write_whole(path: Path, text: str) -> None:
    """A write that fails leaves the backup before it."""
    if path.exists() and not path.is_file():  # a device or a pipe
        path.write_text(text, encoding="ascii")
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="ascii")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
