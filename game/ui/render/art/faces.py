"""The faces: rank and suit along the top, and below them large print, or classic pips on a large card."""

from typing import Literal, TypeAlias

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card, rank, suit
from game.ui.render.art.boxes import box
from game.ui.render.art.courts import COURTS, portrait
from game.ui.render.art.fonts import CAP_HEIGHT, lettering
from game.ui.render.art.paper import (
    GOLD,
    PAPER,
    CardSize,
    blank_card,
    hairline,
    outline,
    pip,
    radius,
    suit_ink,
)
from game.ui.render.art.surfaces import Colour, cached, finished, paste, stamp, transparent, with_alpha

# Where the next card lies. "shaded" is "top" for a card that cannot be lifted.
Covered: TypeAlias = Literal["", "side", "top", "shaded"]

CLASSIC_WIDTH = 76  # CSS pixels
SIDE_SHARE = 0.42  # of a card that is covered from the right

_TINT = (253, 247, 231)  # behind classic pips
_SHADE = (208, 213, 210)  # darkens paper and ink alike, which keeps their contrast
_Q_TAIL = 0.11  # how far the Q hangs below the line, in capitals

# For each rank, how far down the pips stand: in each of the two outer columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0.06, 0.94)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0.06, 0.94), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


@cached(megabytes=28)
def face(card: Card, size: CardSize, four_colour: bool = False, covered: Covered = "") -> Surface:
    """A covered card shows no half picture: just its rank and suit, one above the other if from the side."""
    image, ink = blank_card(size), suit_ink(suit(card), four_colour)
    if covered == "side":
        _draw_side_index(image, card, size, ink)
    else:
        _draw_top_index(image, card, size, ink)
    if covered == "shaded":
        image.fill(_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    if covered:
        return finished(image)
    body, classic = _body(size), _is_classic(size)
    if card[0] in COURTS:
        _draw_court(image, card, size, body, ink, classic)
    elif classic:
        _draw_pips(image, card, size, body, ink)
    else:
        _draw_one_pip(image, card, body, ink)
    return finished(image)


def _is_classic(size: CardSize) -> bool:
    return size.width >= CLASSIC_WIDTH * size.ratio


def _padding(size: CardSize) -> int:
    return max(1, round(size.width * 0.065))


def _index_line(size: CardSize) -> Rect:
    """The box of the capitals along the top: as tall as the strip allows, with room for the Q's tail."""
    tallest = size.width * 0.215 if _is_classic(size) else max(size.width * 0.37, 15.5 * size.ratio)
    capitals = max(1, round(min(tallest, size.strip * 0.73, size.width * 0.52)))
    above = min(round((size.strip - capitals) * 0.52), round(size.width * 0.085))
    card = outline(size)
    return Rect(card.left + _padding(size), card.top + above, size.width - 2 * _padding(size), capitals)


def _body(size: CardSize) -> Rect:
    """The part for the picture: hidden whenever the card is covered."""
    card, line = outline(size), _index_line(size)
    inset = max(1, round(size.width * 0.05))
    deepest = round(size.width * (0.36 if _is_classic(size) else 0.72))
    top = max(line.bottom + round(line.height * 0.2), card.top + min(size.strip, deepest))
    left = card.left + inset
    return Rect(left, top, max(1, card.right - inset - left), max(1, card.bottom - inset - top))


def _draw_top_index(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    line = _index_line(size)
    side = min(round(line.height * 1.04), round(size.width * 0.38))
    room = line.width - side - max(1, round(size.width * 0.04))
    stamp(image, _rank(card[0], line.height, room, ink), line)
    mark = pip(suit(card), side, ink)
    stamp(image, mark, mark.get_rect(midright=line.midright))


def _draw_side_index(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    line = _index_line(size)
    room = max(1, outline(size).left + int(size.width * (SIDE_SHARE - 0.035)) - line.left)
    stamp(image, _rank(card[0], line.height, room, ink), line)
    side = min(room, round(line.height * 1.04))
    stamp(image, pip(suit(card), side, ink), (line.left, line.bottom + round(line.height * 0.3)))


@cached(megabytes=2)
def _rank(letter: str, capitals: int, room: int, ink: Colour) -> Surface:
    """The rank, cut close to its ink. One too wide for its room is narrowed, never made shorter."""
    em, height = round(capitals / CAP_HEIGHT), round(capitals * (1 + _Q_TAIL)) + 1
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


def _draw_one_pip(image: Surface, card: Card, body: Rect, ink: Colour) -> None:
    mark = pip(suit(card), round(min(body.width * 0.8, body.height * 0.84)), ink)
    stamp(image, mark, mark.get_rect(center=body.center))


def _draw_pips(image: Surface, card: Card, size: CardSize, body: Rect, ink: Colour) -> None:
    """The frame sets the pips apart from the suit above them, which is not to be counted."""
    image.fill(_TINT, body)
    _draw_frame(image, size, body)
    if rank(card) == 1:
        _draw_ace(image, card, size, body, ink)
        return
    outer, middle = _PIPS[rank(card)]
    side = round(min(body.width * 0.29, body.height * (0.21 if len(outer) == 4 else 0.255)))
    field = body.inflate(-round(body.width * 0.19), -round(body.height * 0.11))
    for across, column in ((0, outer), (0.5, middle), (1, outer)):
        for down in column:
            x = field.left + round((field.width - side) * across)
            y = field.top + round((field.height - side) * down)
            stamp(image, pip(suit(card), side, ink, down > 0.5), (x, y))


def _draw_ace(image: Surface, card: Card, size: CardSize, body: Rect, ink: Colour) -> None:
    across, line = round(min(body.size) * 0.42) * 2, hairline(size)
    bands = ((0, GOLD), (1.5 * line, PAPER), (3.5 * line, GOLD), (4.25 * line, PAPER))
    for part in (box(across, across, across, bands), pip(suit(card), round(across * 0.31) * 2, ink)):
        stamp(image, part, part.get_rect(center=body.center))


def _draw_court(image: Surface, card: Card, size: CardSize, body: Rect, ink: Colour, classic: bool) -> None:
    image.blit(portrait(card, body.width, body.height, close_up=not classic), body)
    if classic:
        inset = round(body.width * 0.04)
        stamp(image, pip(suit(card), round(body.width * 0.17), ink), (body.left + inset, body.top + inset))
    _draw_frame(image, size, body)


def _draw_frame(image: Surface, size: CardSize, body: Rect) -> None:
    stamp(image, _frame(body.width, body.height, radius(size) // 2, hairline(size)), body)


@cached(megabytes=1)
def _frame(width: int, height: int, curve: int, line: int) -> Surface:
    """A gold line, with paper outside it to round off the picture's corners."""
    bands = ((0, PAPER), (curve, GOLD), (curve + line, with_alpha(GOLD, 0)))
    mount = box(width + 2 * curve, height + 2 * curve, 2 * curve, bands)
    return mount.subsurface(curve, curve, width, height)
