"""The Jacks, Queens and Kings, in their frames."""

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card
from game.resources import asset
from game.ui.render.art.boxes import box
from game.ui.render.art.paper import GOLD, PAPER, CardSize, hairline, radius
from game.ui.render.art.surfaces import cached, opaque, stamp, with_alpha

COURTS = "JQK"

# Heights, in widths. The whole figure is drawn at 1.58, and bears being set between the first two.
_STOUTEST, _SLIMMEST, _TALLEST_FRAME = 1.3, 1.95, 2.4
_TALLEST_PORTRAIT = 1.45  # any taller, and the frame would cut the nose off a profile
_FACE = 0.3  # how far down the upper half the middle of a face is
_PORTRAIT_DEPTH = 1.44  # in upper halves: any more would show the second, upside-down head


def draw_double_headed(image: Surface, card: Card, size: CardSize, room: Rect) -> Rect:
    """The whole figure, as large as the room allows. Gives its frame."""
    width = max(1, min(room.width, round(room.height / _STOUTEST)))
    half = max(1, round(min(room.height - 1, width * _TALLEST_FRAME) / 2))
    frame = Rect(0, 0, width, 2 * half)
    frame.center = room.center
    upper = _upper_half(card)
    shown = _middle(upper, upper.get_width() * min(1, _SLIMMEST * width / frame.height), upper.get_height())
    figure = pygame.transform.smoothscale(shown, (width, half))
    image.blit(figure, frame)
    image.blit(pygame.transform.flip(figure, True, True), (frame.left, frame.top + half))
    _draw_frame(image, size, frame)
    return frame


def draw_portrait(image: Surface, card: Card, size: CardSize, frame: Rect) -> None:
    """As much of the figure as fills the frame: from the crown down, or in a low frame the face."""
    if frame.height > frame.width * _TALLEST_PORTRAIT:
        draw_double_headed(image, card, size, frame)
        return
    upper = _upper_half(card)
    width, height = upper.get_size()
    across = 1 if frame.height < frame.width / 2 else 0.8
    scale = max(frame.width / (width * across), frame.height / (height * _PORTRAIT_DEPTH))
    depth = frame.height / scale
    shown = _middle(upper, frame.width / scale, depth, max(0, round(height * _FACE - depth / 2)))
    image.blit(pygame.transform.smoothscale(shown, frame.size), frame)
    _draw_frame(image, size, frame)


def load_court(card: Card) -> bool:
    """Reads the card's figure ahead of its use. False if it has none."""
    return card[0] in COURTS and bool(_upper_half(card))


@cached(megabytes=2)
def _upper_half(card: Card) -> Surface:
    return pygame.image.load(asset(f"courts/{card}.png"))


def _middle(upper: Surface, width: float, depth: float, top: int = 0) -> Surface:
    """That much of the whole figure, about its middle, from `top` down."""
    part = opaque(max(1, round(width)), max(1, round(depth)))
    left = (part.get_width() - upper.get_width()) // 2
    part.blit(upper, (left, -top))
    if top + part.get_height() > upper.get_height():
        part.blit(pygame.transform.flip(upper, True, True), (left, upper.get_height() - top))
    return part


def _draw_frame(image: Surface, size: CardSize, frame: Rect) -> None:
    stamp(image, _frame(frame.width, frame.height, radius(size) // 2, hairline(size)), frame)


@cached(megabytes=1)
def _frame(width: int, height: int, curve: int, line: int) -> Surface:
    """A gold line, with paper outside it to round off the picture's corners."""
    bands = ((0, PAPER), (curve, GOLD), (curve + line, with_alpha(GOLD, 0)))
    mount = box(width + 2 * curve, height + 2 * curve, 2 * curve, bands)
    return mount.subsurface(curve, curve, width, height)
