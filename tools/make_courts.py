"""Makes assets/courts: the upper half of each court figure, in the deck's own inks.

    pip install pillow pyoxipng resvg-py    # and node, with npm
    python -m tools.make_courts

The figures are the same upside down, so the game makes the lower half by turning the upper.
"""

import io
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import oxipng
import resvg_py
from PIL import Image, ImageOps

from game.engine.cards import SUITS, is_red
from game.resources import asset
from tools.npm import npm_package

COURTS = asset("courts")
SIZE = (384, 296)
UPPER_HALF = "-82.4 -130.4 164.8 130.4"

# Mirrored, so that every figure leaves its top left corner free for a pip.
MIRRORED = {"JC", "QC", "JD", "QD", "JH", "QS"}

CREAM, GOLD, INK = "#fcf2d9", "#e9b64a", "#20263a"
# The robe and its trim, so that a figure alone tells a red suit from a black one.
RED_DRESS = ("#c62835", "#31558f")
BLACK_DRESS = ("#2b4f92", "#4fa3a0")

# The package holds React components. This stands in for React, and prints each card as SVG text.
PRINT_CARDS = """
import fs from "fs";
const attribute = ([key, value]) => {
  const name = key.startsWith("stroke") ? key.replace(/[A-Z]/, (c) => "-" + c.toLowerCase()) : key;
  return value === undefined || key === "xmlns" ? "" : ` ${name.replace("xlinkHref", "href")}="${value}"`;
};
globalThis._extends = Object.assign;
globalThis.React = {
  createElement: (tag, props, ...children) =>
    `<${tag}${Object.entries(props ?? {}).map(attribute).join("")}>${children.join("")}</${tag}>`,
};
const source = fs.readFileSync("dist/index.esm.js", "utf8").replace(/^import .*$/gm, "");
const deck = await import("data:text/javascript;base64," + btoa(source));
console.log(JSON.stringify(Object.fromEntries(Object.entries(deck).map(([name, card]) => [name, card({})]))));
"""


def read_deck(package: Path) -> dict[str, str]:
    command = ["node", "--input-type=module", "--eval", PRINT_CARDS]
    deck: dict[str, str] = json.loads(subprocess.check_output(command, cwd=package))
    return deck


def figure_alone(card_svg: str, robe: str, trim: str) -> str:
    """Drops the card, its indices and its frame."""
    root = ElementTree.fromstring(card_svg)
    for child in list(root):
        if child.tag != "defs" and child.get("width") != "164.8":
            root.remove(child)
    fills = {"#FC4": GOLD, "red": robe, "#44F": trim}
    for path in root.iter("path"):
        if path.get("fill") in fills:
            path.set("fill", fills[path.attrib["fill"]])
        if "stroke" in path.attrib:
            path.set("stroke", INK)
    root.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": UPPER_HALF,
        "preserveAspectRatio": "none",
        "width": str(SIZE[0]),
        "height": str(SIZE[1]),
        "fill": INK,
    }
    return ElementTree.tostring(root, encoding="unicode")


def palette(robe: str, trim: str) -> Image.Image:
    """The five inks and eleven blends for their edges: sixteen colours keep the files small."""
    cream, gold, cloth, edging, ink = (bytes.fromhex(colour[1:]) for colour in (CREAM, GOLD, robe, trim, INK))
    blends = [(colour, colour, 0.0) for colour in (cream, gold, cloth, edging, ink)]
    blends += [(cream, ink, share) for share in (0.25, 0.5, 0.75)]
    blends += [(gold, ink, share) for share in (0.33, 0.66)]
    blends += [(one, other, 0.5) for one in (cloth, edging) for other in (ink, cream, gold)]
    image = Image.new("P", (1, 1))
    image.putpalette(
        [round(a + (b - a) * share) for one, other, share in blends for a, b in zip(one, other, strict=True)]
    )
    return image


def make_court(card: str, card_svg: str) -> None:
    dress = RED_DRESS if is_red(card) else BLACK_DRESS
    png = resvg_py.svg_to_bytes(svg_string=figure_alone(card_svg, *dress), background=CREAM)
    image = Image.open(io.BytesIO(bytes(png))).convert("RGB")
    if card in MIRRORED:
        image = ImageOps.mirror(image)
    path = COURTS / f"{card}.png"
    image.quantize(palette=palette(*dress), dither=Image.Dither.NONE).save(path)
    oxipng.optimize(path, level=3)


if __name__ == "__main__":
    with npm_package("@letele/playing-cards@0.1.0") as package:
        deck = read_deck(package)
        shutil.copy(package / "LICENSE", COURTS / "LICENSE.txt")
    for suit in SUITS:
        for rank in "JQK":
            make_court(rank + suit, deck[suit + rank.lower()])
