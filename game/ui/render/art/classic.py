"""Classic: as many pips as the rank, and double-headed courts.

A large card has an index in two corners, and is the same upside down. A legible index would take half of a
small card's width, so there it lies along the top.
"""

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card, rank, suit
from game.ui.render.art import large_print
from game.ui.render.art.boxes import box
from game.ui.render.art.courts import COURTS, draw_double_headed
from game.ui.render.art.paper import GOLD, PAPER, STAR, CardSize, hairline, outline, pip
from game.ui.render.art.ranks import LEGIBLE, rank_mark
from game.ui.render.art.surfaces import Colour, cached, opaque, stamp

_CORNERS_FROM = 72  # a card's width, in CSS pixels
_CUT_SHORT = 1.15  # in widths: a card less tall than this has no room for its pips

# For each rank, how far down the pips stand: in each of the two outer columns, and in the middle one.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def has_corners(size: CardSize) -> bool:
    return size.width >= _CORNERS_FROM * size.ratio


def draw_whole(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    if has_corners(size):
        _draw_corners(image, card, size, ink)
    else:
        draw_top(image, card, size, ink)
    field = _field(size)
    if size.height < size.width * _CUT_SHORT:
        large_print.draw_picture(image, card, size, field, ink)
    elif card[0] in COURTS:
        _draw_court(image, card, size, field, ink)
    elif rank(card) == 1:
        _draw_ace(image, card, size, field, ink)
    else:
        _draw_pips(image, card, size, field, ink)


def draw_top(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    """The suit stands beside the rank, since the next card hides what is below."""
    if has_corners(size):
        line = _corner(size, size.strip)
        letter = rank_mark(card[0], line.height, line.width, ink)
        left, side = line.right, line.height
        stamp(image, letter, letter.get_rect(midtop=line.midtop))
    else:
        line = _top_line(size)
        side = min(round(line.height * 0.86), round(size.width * 0.36))
        letter = rank_mark(card[0], line.height, line.width - side - _gap(size), ink)
        left = line.left + letter.get_width()
        stamp(image, letter, line)
    mark = pip(suit(card), side, ink)
    stamp(image, mark, mark.get_rect(midleft=(left + _gap(size), line.centery)))


def draw_side(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    if has_corners(size):
        for part, place in _index(card, size, ink):
            stamp(image, part, place)
    else:
        large_print.draw_side_at(image, card, size, _top_line(size), ink)


def _gap(size: CardSize) -> int:
    return max(1, round(size.width * 0.035))


def _top_line(size: CardSize) -> Rect:
    """The box of a small card's capitals."""
    line = large_print.index_line(size)
    line.height = min(line.height, round(LEGIBLE * size.ratio))
    return line


def _corner(size: CardSize, strip: int) -> Rect:
    """The box of a large card's rank, within that much of its top."""
    card = outline(size)
    capitals = max(size.width * 0.17, LEGIBLE * size.ratio)
    height = max(1, round(min(capitals, strip * 0.73)))
    above = min(round((strip - height) * 0.52), round(size.width * 0.065))
    return Rect(card.left + round(size.width * 0.03), card.top + above, round(capitals * 0.86), height)


def _field(size: CardSize) -> Rect:
    """The part for the pips or the figure."""
    card = outline(size)
    if has_corners(size):
        beside = _corner(size, size.height).right - card.left + round(size.width * 0.015)
        return card.inflate(-2 * beside, -2 * round(size.width * 0.11))
    field = card.inflate(-2 * round(size.width * 0.07), 0)
    line = _top_line(size)
    field.top = line.bottom + round(line.height * 0.2)
    field.height = max(1, card.bottom - round(size.width * 0.06) - field.top)
    return field


def _index(card: Card, size: CardSize, ink: Colour) -> list[tuple[Surface, Rect]]:
    line = _corner(size, size.height)
    letter = rank_mark(card[0], line.height, line.width, ink)
    mark = pip(suit(card), round(line.height * 0.68), ink)
    below = (line.centerx, line.bottom + round(line.height * 0.22))
    return [(letter, letter.get_rect(midtop=line.midtop)), (mark, mark.get_rect(midtop=below))]


def _draw_corners(image: Surface, card: Card, size: CardSize, ink: Colour) -> None:
    width, height = image.get_size()
    for part, place in _index(card, size, ink):
        stamp(image, part, place)
        stamp(image, pygame.transform.flip(part, True, True), (width - place.right, height - place.bottom))


def _draw_pips(image: Surface, card: Card, size: CardSize, field: Rect, ink: Colour) -> None:
    outer, middle = _PIPS[rank(card)]
    if has_corners(size):
        field = field.inflate(-2 * round(size.width * 0.014), -2 * round(field.height * 0.045))
        side = round(field.width * (0.315 if len(outer) == 4 else 0.35))
        side = min(side, round(field.height * 0.2))
    else:
        deepest = 0.2 if len(outer) == 4 else 0.24 if len(outer) == 3 else 0.28
        side = round(min(field.width * (0.285 if len(outer) > 2 else 0.33), field.height * deepest))
        field = field.inflate(min(round(side * 3.6) - field.width, 0), -2 * round(field.height * 0.03))
    for across, column in ((0, outer), (0.5, middle), (1, outer)):
        for down in column:
            x = field.left + round((field.width - side) * across)
            y = field.top + round((field.height - side) * down)
            stamp(image, pip(suit(card), side, ink, down > 0.5), (x, y))


def _draw_ace(image: Surface, card: Card, size: CardSize, field: Rect, ink: Colour) -> None:
    across = round(min(size.width * (0.66 if has_corners(size) else 0.8), field.height * 0.94) / 2) * 2
    wreath = _wreath(across, hairline(size), has_corners(size))
    image.blit(wreath, wreath.get_rect(center=field.center))
    mark = pip(suit(card), round(across * 0.32) * 2, ink)
    stamp(image, mark, mark.get_rect(center=field.center))
    if has_corners(size):
        star = pip(STAR, round(across * 0.08) * 2, GOLD)
        for way in (-1, 1):
            stamp(
                image, star, star.get_rect(center=(field.centerx, field.centery + way * round(across * 0.62)))
            )


@cached(megabytes=1)
def _wreath(across: int, line: int, is_double: bool) -> Surface:
    inner = ((3.5 * line, GOLD), (4.25 * line, PAPER)) if is_double else ()
    wreath = opaque(across, across)
    wreath.fill(PAPER)
    stamp(wreath, box(across, across, across, ((0, GOLD), (1.5 * line, PAPER), *inner)), (0, 0))
    return wreath


def _draw_court(image: Surface, card: Card, size: CardSize, field: Rect, ink: Colour) -> None:
    frame = draw_double_headed(image, card, size, field)
    if has_corners(size):
        side = round(frame.width * 0.19)
        inset = round(frame.width * 0.04)
        stamp(image, pip(suit(card), side, ink), (frame.left + inset, frame.top + 2 * inset))
        turned = pip(suit(card), side, ink, True)
        stamp(image, turned, (frame.right - inset - side, frame.bottom - 2 * inset - side))
