"""Makes the art in build/templates/loading: the game's own grain, aces and type, cut down for the page.

pip install fonttools brotli pillow
python -m tools.make_loading_art
"""

from pathlib import Path
from random import Random

import pygame
from fontTools.ttLib import TTFont
from PIL import Image

from game.resources import asset
from game.ui.render.art import cards
from game.ui.render.look import Size
from tools.make_fonts import DIGITS, keep_only

FOLDER = Path(__file__).parents[1] / "build/templates/loading"
RATIO = 2.5
ACES_BOX, CARD = (280, 112), Size.of_width(62)  # page.css has the first too
LETTERS = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ.,:\u2026" + DIGITS
GRAIN_SIDE = 96


def make_grain() -> None:
    """Fibres that darken or lighten whatever felt lies under them."""
    fibres = Random(0).choices(range(4), (4, 3, 2, 1), k=GRAIN_SIDE**2)
    grain = Image.frombytes("P", (GRAIN_SIDE, GRAIN_SIDE), bytes(fibres))
    grain.putpalette([0, 0, 0, 0, 0, 0, 255, 255, 255, 0, 0, 0])
    grain.save(FOLDER / "grain.png", transparency=bytes((0, 6, 3, 13)), bits=2, optimize=True)


def make_aces() -> None:
    """As the menu lays them out."""
    width, height, strip = (round(length * RATIO) for length in CARD)
    size = cards.CardSize(width, height, strip, RATIO)
    aces = Image.new("RGBA", (round(ACES_BOX[0] * RATIO), round(ACES_BOX[1] * RATIO)))
    for place, ace in zip((-1.5, -0.5, 0.5, 1.5), ("AS", "AH", "AC", "AD"), strict=True):
        face = cards.face(ace, size, False, "")
        image = Image.frombytes("RGBA", face.get_size(), pygame.image.tobytes(face, "RGBA"))
        x, y = (aces.width - image.width) / 2 + place * width * 1.1, (2 + place**2 * 4) * RATIO
        aces.alpha_composite(image, (round(x), round(y)))
    aces.save(FOLDER / "aces.webp", quality=85, method=6)


def make_font(name: str, letters: str) -> None:
    font = TTFont(asset(f"fonts/{name}.ttf"), recalcTimestamp=False)
    keep_only(font, map(ord, letters))
    font.flavor = "woff2"
    font.save(FOLDER / f"{name}.woff2")


if __name__ == "__main__":
    make_grain()
    make_aces()
    make_font("bold", LETTERS)
