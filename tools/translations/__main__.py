"""Updates the .po files from the game, compiles them, and lists what is left to do.

python -m tools.translations        # after a change to the English or to a translation
python -m tools.translations it     # also begins assets/translations/it.po
"""

import argparse
import sys

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from fontTools.ttLib import TTFont

from game.resources import asset
from tools import make_fonts
from tools.translations import files
from tools.translations.check import faults
from tools.translations.compile import compiled, describe, letters_in, letters_of
from tools.translations.extract import template


def begin(code: str) -> None:
    try:
        locale = Locale.parse(code.strip().replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        sys.exit(f"{code!r} is not a language's code, such as it or pt_PT")
    if not (path := files.FOLDER / f"{locale}.po").exists():
        path.write_bytes(
            files.as_text(Catalog(locale, header_comment="", fuzzy=False, project="Pocket Solitaire"))
        )


def update() -> list[str]:
    """Gives the faults."""
    english, found = template(), list[str]()
    files.TEMPLATE.write_bytes(files.as_text(english))
    for catalog in files.read_all():
        catalog.update(english, update_creation_date=False)
        (files.FOLDER / f"{catalog.locale_identifier}.po").write_bytes(files.as_text(catalog))
    catalogs = files.read_all()
    for catalog in catalogs:
        code, name, fonts = describe(catalog)
        found += faults(catalog, english)
        if lacking := letters_of(catalog) - letters_in(fonts):
            found.append(f"{code}: no font has {''.join(sorted(lacking))}; see tools/make_script_fonts.py")
        if not set(name) <= letters_in(""):
            font = TTFont(asset(f"fonts/{fonts}/bold.ttf"))
            make_fonts.keep_only(font, map(ord, name))
            make_fonts.save(font, f"names/{code}")
    for name, data in compiled(catalogs).items():
        asset(f"languages/{name}").write_bytes(data)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to begin, such as it or pt_PT")
    for new in parser.parse_args().new:
        begin(new)
    sys.exit("\n".join(update()) or None)
