"""Reads and writes the template and the .po files in `assets/translations`."""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from game.resources import asset

FOLDER = asset("translations")
TEMPLATE = FOLDER / "messages.pot"


def read(path: Path) -> Catalog:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_po(file, locale=path.stem, ignore_obsolete=True, abort_invalid=True)
    except UnicodeDecodeError:
        sys.exit(f"{path.name} is not UTF-8 text: save it as UTF-8")
    except PoFileError as error:
        sys.exit(f"{path.name} cannot be read at line {error.lineno + 1}: {error.line[:60]!r}")


def read_all() -> list[Catalog]:
    return [read(path) for path in sorted(FOLDER.glob("*.po"))]


def as_text(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel guesses format flags, under which an editor refuses a noun's forms
    text = io.BytesIO()
    write_po(text, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    return text.getvalue()
