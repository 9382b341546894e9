"""What the faces, the backs and the empty places share: a card's measures, its paper and its inks."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.render.art.boxes import box, fade
from game.ui.render.art.fonts import symbol
from game.ui.render.art.surfaces import Colour, cached, paste, stamp, transparent

PAPER = (255, 253, 247)
GOLD = (226, 184, 98)
STAR = "*"  # in the font of suits
_EDGE = (182, 176, 164)
_SHADOW = (0, 0, 0, 104)

_RED, _BLACK = (200, 28, 44), (26, 30, 42)
_TWO_INKS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
# Warm and bright against cool and dark, so that alternating colours can still be read at a glance.
_FOUR_INKS = {**_TWO_INKS, "C": (18, 68, 148), "D": (222, 94, 0)}


class CardSize(NamedTuple):
    width: int
    height: int
    strip: int  # the top band, which stays in view under the next card of a column
    ratio: float  # device pixels to a CSS pixel


def margin(size: CardSize) -> int:
    """The border on every side of a card's image, which holds its shadow."""
    return max(2, round(size.width * 0.035 + size.ratio))


def radius(size: CardSize) -> int:
    return max(2, round(size.width * 0.06 + size.ratio * 1.2))


def hairline(size: CardSize) -> int:
    return max(1, round(size.width / 150))


def outline(size: CardSize) -> Rect:
    """Where the card lies in its image."""
    return Rect(margin(size), margin(size), size.width, size.height)


def suit_ink(suit: str, four_colour: bool) -> Colour:
    return (_FOUR_INKS if four_colour else _TWO_INKS)[suit]


@cached(megabytes=2)
def pip(suit: str, side: int, colour: Colour, upside_down: bool = False) -> Surface:
    if upside_down:
        return pygame.transform.flip(pip(suit, side, colour), True, True)
    return symbol(suit, "suits", side, colour)


def empty_image(size: CardSize) -> Surface:
    return transparent(size.width + 2 * margin(size), size.height + 2 * margin(size))


def blank_card(size: CardSize) -> Surface:
    """A new sheet of paper on its shadow, to draw on."""
    return _blank_card(size._replace(strip=0)).copy()


@cached(megabytes=2)
def _blank_card(size: CardSize) -> Surface:
    image = empty_image(size)
    border = margin(size)
    curve = radius(size)
    drop = border // 3
    spread = border - drop
    bands = fade(_SHADOW, border + spread // 2)
    shadow = box(size.width + 2 * spread, size.height + 2 * spread, curve + spread, bands)
    paste(image, shadow, (drop, 2 * drop))
    stamp(image, box(size.width, size.height, curve, ((0, _EDGE), (size.ratio * 0.5, PAPER))), outline(size))
    return image
