"""Reads and writes the template and the .po files in `assets/translations`."""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from game.resources import asset

FOLDER = asset("translations")
TEMPLATE = FOLDER / "messages.pot"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, ignore_obsolete=True, abort_invalid=True)


def read_all() -> list[Catalog]:
    return [read(path) for path in sorted(FOLDER.glob("*.po"))]


def as_text(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel guesses format flags, under which an editor refuses a noun's forms
    text = io.BytesIO()
    write_po(text, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    return text.getvalue()
