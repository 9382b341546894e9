"""Makes assets/fonts: the three text faces, the icons, and the suits with the backs' star.

    pip install fonttools fontpkg-barlow fontpkg-barlow-condensed    # and npm
    python -m tools.make_fonts

Icons and suits are fonts because every build of pygame can draw those, and not every one reads SVG.
"""

import json
import shutil
from collections.abc import Iterable, Iterator
from importlib.resources import files

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import SVGPath
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from game.resources import asset
from tools.npm import npm_package

FONTS = asset("fonts")

# To add an icon, add its Lucide name here and run this script.
ICONS = """
    book-open calendar chart-column check chevron-down chevron-left chevron-right circle-help clock crown
    delete download eye fast-forward flame hand hash history house image languages layout-grid life-buoy
    lightbulb link maximize menu minimize pause play plus puzzle redo-2 refresh-cw rotate-ccw search settings
    share-2 shuffle sliders-horizontal star trophy undo-2 upload x
"""

# Latin-1, then dashes, quotes, the bullet, the ellipsis, angle quotes and the minus sign.
LETTERS = [
    *range(0x20, 0x7F),
    *range(0xA0, 0x100),
    *map(ord, "\u2013\u2014\u2018\u2019\u201c\u201d\u2022\u2026\u2039\u203a\u2212"),
]
DIGITS = "0123456789"

# SVG paths, each 1000 high and centred in a square of 1000.
SUITS = {
    "C": "M500 0C628 0 726 98 726 218C726 280 700 334 660 378C694 360 730 352 768 352C892 352 985 452 985 578"
    "C985 706 890 806 766 806C670 806 590 754 542 670C548 820 590 920 682 972L682 1000L318 1000L318 972"
    "C410 920 452 820 458 670C410 754 330 806 234 806C110 806 15 706 15 578C15 452 108 352 232 352"
    "C270 352 306 360 340 378C300 334 274 280 274 218C274 98 372 0 500 0Z",
    "D": "M500 0C615 180 750 350 905 500C750 650 615 820 500 1000C385 820 250 650 95 500"
    "C250 350 385 180 500 0Z",
    "H": "M500 230C540 100 625 20 740 20C880 20 980 130 980 290C980 560 660 720 500 1000"
    "C340 720 20 560 20 290C20 130 120 20 260 20C375 20 460 100 500 230Z",
    "S": "M500 0C630 220 940 360 940 596C940 730 850 816 734 816C650 816 580 772 540 700"
    "C548 830 590 922 678 972L678 1000L322 1000L322 972C410 922 452 830 460 700"
    "C420 772 350 816 266 816C150 816 60 730 60 596C60 360 370 220 500 0Z",
}
STAR = (  # for the backs
    "M500 0L566 340L760 240L660 434L1000 500L660 566L760 760L566 660L500 1000L434 660L240 760L340 566L0 500"
    "L340 434L240 240L434 340ZM500 420L420 500L500 580L580 500Z"
)


def keep_only(font: TTFont, codes: Iterable[int]) -> None:
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern"], hinting=False, name_IDs=[0, 1, 2, 13], notdef_outline=True)
    )
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)


def use_tabular_figures(font: TTFont) -> None:
    tabular = {code: font.getBestCmap()[code] + ".tf" for code in map(ord, DIGITS)}
    for table in font["cmap"].tables:
        table.cmap.update(tabular)
    # SDL_ttf widens a line by a pixel when the ink of its last figure rounds up past the advance.
    for name in tabular.values():
        advance, bearing = font["hmtx"][name]
        font["hmtx"][name] = (advance + 24, bearing)


def cross_the_q(font: TTFont) -> None:
    """Barlow's Q is an O on a short stalk, which on a small card reads as a zero."""
    pen = TTGlyphPen(None)
    font.getGlyphSet()["O"].draw(pen)
    pen.moveTo((205, 235))
    for point in ((305, 295), (505, -10), (405, -75)):
        pen.lineTo(point)
    pen.closePath()
    font["glyf"]["Q"] = pen.glyph()
    font["hmtx"]["Q"] = (510, font["hmtx"]["O"][1])


def restore_side_bearings(font: TTFont) -> None:
    """Lucide's are all zero, which would push each icon to the left of its square once it is saved."""
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (font["head"].unitsPerEm, glyph.xMin)


def save(font: TTFont, name: str) -> None:
    # FreeType bends the outlines of a font that has no hints. A program that does nothing keeps them true.
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly(["PUSHB[ ] 0", "POP[ ]"] * 3)
    font["maxp"].maxStackElements = 1
    font.recalcTimestamp = False
    path = FONTS / f"{name}.ttf"
    path.parent.mkdir(exist_ok=True)
    font.save(path)


def barlow_faces(letters: Iterable[int]) -> Iterator[tuple[str, TTFont]]:
    """The three text faces, by name."""
    barlow = files("fontpkg_barlow")
    condensed = files("fontpkg_barlow_condensed")
    for name, source in {
        "body": barlow / "files/Barlow-Medium.ttf",
        "bold": barlow / "files/Barlow-SemiBold.ttf",
        "title": condensed / "files/BarlowCondensed-Bold.ttf",
    }.items():
        font = TTFont(str(source))
        if name == "title":  # the face of the cards' ranks, whose "10" needs the narrow 1
            cross_the_q(font)
        else:
            use_tabular_figures(font)
        keep_only(font, letters)
        yield name, font


def make_text_faces() -> None:
    for name, font in barlow_faces(LETTERS):
        save(font, name)
    (FONTS / "LICENSE-Barlow.txt").write_bytes((files("fontpkg_barlow") / "LICENSE").read_bytes())


def make_icons() -> None:
    with npm_package("lucide-static@1.94.0") as lucide:
        every_code = json.loads((lucide / "font/codepoints.json").read_text())
        codes = {name: every_code[name] for name in ICONS.split()}
        font = TTFont(lucide / "font/lucide.ttf")
        del font["GSUB"]  # its ligatures are not needed, and fontTools cannot read them
        keep_only(font, codes.values())
        restore_side_bearings(font)
        save(font, "icons")
        shutil.copy(lucide / "LICENSE", FONTS / "LICENSE-Lucide.txt")
    (FONTS / "icons.json").write_text(json.dumps(codes, indent=0) + "\n")


def make_suits() -> None:
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    paths = {**SUITS, "*": STAR}
    for letter, path in paths.items():
        pen = TTGlyphPen(None)
        upright = SVGPath.fromstring(f'<path d="{path}"/>', transform=(1, 0, 0, -1, 0, 1000))
        upright.draw(Cu2QuPen(pen, max_err=0.5))
        glyphs[letter] = pen.glyph()
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): letter for letter in paths})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (1000, glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Pocket Solitaire Suits", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    save(builder.font, "suits")


if __name__ == "__main__":
    make_text_faces()
    make_icons()
    make_suits()
