"""The Jacks, Queens and Kings."""

import pygame
from pygame import Rect, Surface

from game.engine.cards import Card
from game.resources import asset
from game.ui.render.art.surfaces import cached, opaque

COURTS = "JQK"


def portrait(card: Card, width: int, height: int, close_up: bool) -> Surface:
    """As much of the figure, from the crown down, as fills a frame of that size."""
    upper = _upper_half(card)
    # The limit on the depth keeps the second, upside-down head out of the picture.
    across, depth = (0.8, 1.0) if close_up else (1.0, 1.44)
    scale = max(width / (upper.get_width() * across), height / (upper.get_height() * depth))
    shown = Rect(0, 0, round(width / scale), round(height / scale))
    shown.centerx = upper.get_width() // 2
    figure = opaque(*shown.size)
    figure.blit(upper, (-shown.left, 0))
    if shown.height > upper.get_height():
        figure.blit(pygame.transform.flip(upper, True, True), (-shown.left, upper.get_height()))
    return pygame.transform.smoothscale(figure, (width, height))


def load_court(card: Card) -> bool:
    """Reads the card's figure ahead of its use. False if it has none."""
    return card[0] in COURTS and bool(_upper_half(card))


@cached(megabytes=2)
def _upper_half(card: Card) -> Surface:
    return pygame.image.load(asset(f"courts/{card}.png"))
