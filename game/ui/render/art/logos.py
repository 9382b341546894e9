"""A site's logo."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.resources import asset
from game.ui.render.art.surfaces import cached, finished, paste, transparent


def aspect(name: str) -> float:
    return _source(name).get_width() / _source(name).get_height()


@cached(megabytes=2)
def logo(name: str, width: int, height: int) -> Surface:
    """As large as fits."""
    size = _source(name).get_rect().fit(Rect(0, 0, width, height)).size
    image = transparent(*size)
    paste(image, pygame.transform.smoothscale(_source(name), size), (0, 0))
    return finished(image)


@cache
def _source(name: str) -> Surface:
    return pygame.image.load(asset(name))
