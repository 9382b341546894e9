"""Makes the folders of assets/fonts: the three text faces again, each with one more script.

    pip install fonttools fontpkg-barlow fontpkg-barlow-condensed fontpkg-roboto    # and npm
    python -m tools.make_script_fonts

Each is Barlow with the other letters merged in, since SDL_ttf 2 cannot fall back from one font to another.
"""

import io
import shutil
from collections.abc import Callable, Iterable
from importlib.resources import files

from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem
from fontTools.varLib.instancer import instantiateVariableFont

from tools.make_fonts import FONTS, LETTERS, barlow_faces, keep_only, save
from tools.npm import npm_package
from tools.translations.compile import letters_of
from tools.translations.files import read_all

_LOW_QUOTES = [0x201A, 0x201E]
_LATIN_EXTENDED = [*range(0x100, 0x180), *range(0x218, 0x21C)]
_CYRILLIC = [*range(0x400, 0x460), 0x490, 0x491, 0x2116]
_KANA = [*range(0x3041, 0x3097), *range(0x30A1, 0x30FD)]
# Narrower than Roboto's usual, as Barlow is, and of Barlow's weights.
_ROBOTO = {"body": (90, 440), "bold": (90, 560), "title": (75, 700)}
_M_PLUS = {"body": 500, "bold": 600, "title": 700}


def make_script(folder: str, letters: Iterable[int], source: Callable[[str], TTFont]) -> None:
    """`source` gives the font that has those letters, for each face."""
    for face, barlow in barlow_faces([*LETTERS, *_LOW_QUOTES]):
        other = source(face)
        keep_only(other, set(letters) - set(barlow.getBestCmap()))
        scale_upem(other, barlow["head"].unitsPerEm)
        merged = Merger().merge([_as_file(barlow), _as_file(other)])
        merged["head"].created = merged["head"].modified = barlow["head"].created
        save(merged, f"{folder}/{face}")


def _as_file(font: TTFont) -> io.BytesIO:
    """With only the tables that both fonts have, as merging asks."""
    for table in set(font.keys()) & {"BASE", "GDEF", "GSUB", "STAT", "gasp", "prep", "vhea", "vmtx"}:
        del font[table]
    font.flavor = None
    file = io.BytesIO()
    font.save(file)
    return file


def make_latin_extended() -> None:
    for face, font in barlow_faces([*LETTERS, *_LOW_QUOTES, *_LATIN_EXTENDED]):
        save(font, f"latin/{face}")


def make_cyrillic() -> None:
    roboto = files("fontpkg_roboto")

    def source(face: str) -> TTFont:
        font = TTFont(str(roboto / "files/Roboto[wdth,wght].ttf"))
        width, weight = _ROBOTO[face]
        return instantiateVariableFont(font, {"wdth": width, "wght": weight})

    make_script("cyrillic", _CYRILLIC, source)
    (FONTS / "cyrillic/LICENSE.txt").write_bytes((roboto / "LICENSE").read_bytes())


def make_japanese() -> None:
    """Of the thousands of kanji, only those in use: a new one in ja.po needs this script again."""
    (catalog,) = (each for each in read_all() if each.locale_identifier == "ja")
    with npm_package("@fontsource/m-plus-2@5.3.0") as package:
        make_script(
            "japanese",
            [*_KANA, *map(ord, letters_of(catalog))],
            lambda face: TTFont(package / f"files/m-plus-2-japanese-{_M_PLUS[face]}-normal.woff"),
        )
        shutil.copy(package / "LICENSE", FONTS / "japanese/LICENSE.txt")


if __name__ == "__main__":
    make_latin_extended()
    make_cyrillic()
    make_japanese()
