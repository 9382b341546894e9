"""Paths as people type them."""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from game.engine.errors import BadInput, quoted


def parse_path(text: str) -> Path:
    """An absolute path that need not exist, but that the system can look up."""
    if not text:
        raise BadInput("A path cannot be empty")
    try:
        path = Path(text).expanduser().absolute()
        with suppress(FileNotFoundError):
            path.stat()
    except RuntimeError:
        cause = f"{quoted(Path(text).parts[0], 40)} is not a known home folder"
    except OSError as error:
        cause = str(error.strerror)
    except ValueError:
        cause = "it holds a character that no path can"
    else:
        return path
    raise BadInput(f"The path {quoted(text, 200)} cannot be used: {cause}")


def add_data_dir_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="where games and settings are kept")


def parse_data_dir(text: str | None) -> Path | None:
    """None, for the platform's own folder, if the flag was not given."""
    if text is None:
        return None
    if not text or ((folder := parse_path(text)).exists() and not folder.is_dir()):
        raise BadInput(f"--data-dir takes a folder, and {quoted(text, 80)} is not one")
    return folder
