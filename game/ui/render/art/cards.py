"""Cards and the places for them. Each image is `margin(size)` larger than the card on every side."""

from pygame import Surface

from game.ui.render.art.backs import BACKS, back
from game.ui.render.art.boxes import box
from game.ui.render.art.faces import CLASSIC, LARGE_PRINT, Covered, face
from game.ui.render.art.fonts import CAP_HEIGHT, lettering, plain_icon, symbol
from game.ui.render.art.paper import CardSize, empty_image, margin, outline, radius
from game.ui.render.art.surfaces import Colour, cached, finished, paste, stamp, with_alpha
from game.ui.render.art.themes import Theme

__all__ = [
    "BACKS",
    "CLASSIC",
    "LARGE_PRINT",
    "CardSize",
    "Covered",
    "back",
    "face",
    "margin",
    "radius",
    "slot",
    "suit_mark",
]


@cached(megabytes=4)
def slot(size: CardSize, theme: Theme, mark: str = "") -> Surface:
    """An empty place. Its mark is "", a suit's letter, "K", "redeal" or "spent"."""
    image, place = empty_image(size), outline(size)
    # All in one colour, since two clear colours would not blend rightly.
    line = max(1, round(size.ratio * 0.8 + size.width / 200))
    bands = ((0, with_alpha(theme.muted, 0.36)), (line, with_alpha(theme.muted, 0.06)))
    paste(image, box(size.width, size.height, radius(size), bands), place.topleft)
    if mark:
        sign = _sign(mark, size.width, theme)
        stamp(image, sign, sign.get_rect(center=place.center))
    return finished(image)


def _sign(mark: str, width: int, theme: Theme) -> Surface:
    faint, side = with_alpha(theme.muted, 0.34), round(width * 0.48)
    if mark == "redeal":
        return plain_icon("refresh-cw", side, with_alpha(theme.muted, 0.9))
    if mark == "spent":
        return plain_icon("x", side, faint)
    if mark == "K":
        capitals = round(side * 0.9)
        return lettering(mark, "title", round(capitals / CAP_HEIGHT), faint, capitals, capitals)
    return symbol(mark, "suits", side, faint)


@cached(megabytes=2)
def suit_mark(suit: str, size: int, colour: Colour) -> Surface:
    """A lone pip, `size` square."""
    return finished(symbol(suit, "suits", size, colour))
