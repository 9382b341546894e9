"""The letter or the figures of a rank."""

import pygame
from pygame import Surface

from game.ui.render.art.fonts import CAP_HEIGHT, lettering
from game.ui.render.art.surfaces import Colour, cached, paste, transparent, with_alpha

LEGIBLE = 15.5  # the height of capitals, in CSS pixels, that rounding leaves at 15 or more

_Q_TAIL = 0.11  # how far the Q hangs below the line, in capitals


@cached(megabytes=2)
def rank_mark(letter: str, capitals: int, room: int, ink: Colour) -> Surface:
    """The rank, cut close to its ink. One too wide for its room is narrowed, never made shorter."""
    em = round(capitals / CAP_HEIGHT)
    height = round(capitals * (1 + _Q_TAIL)) + 1
    glyphs = [lettering(c, "title", em, ink, height, capitals) for c in ("10" if letter == "T" else letter)]
    boxes = [glyph.get_bounding_rect() for glyph in glyphs]
    gap = round(capitals * 0.06)
    word = transparent(sum(ink_box.width + gap for ink_box in boxes) - gap, height)
    word.fill(with_alpha(ink, 0))
    left = 0
    for glyph, ink_box in zip(glyphs, boxes, strict=True):
        paste(word, glyph.subsurface(ink_box), (left, ink_box.top))
        left += ink_box.width + gap
    return word if word.get_width() <= room else pygame.transform.smoothscale(word, (max(1, room), height))
