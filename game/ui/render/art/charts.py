"""The curved parts of charts, drawn at twice their size and scaled down for smooth edges."""

from itertools import pairwise
from math import ceil, cos, sin, tau

import pygame
from pygame import Surface, Vector2

from game.ui.render.art.surfaces import Colour, cached, finished, translucent, transparent

_FINER = 2
_ARC_STEPS = 96  # in a whole turn
_SHADE = 44  # the opacity under a line


@cached(megabytes=3)
def arc(side: int, line: int, share: float, colour: Colour) -> Surface:
    """That share of a ring, clockwise from the top, with round ends."""
    surface = _blank(side, side, colour)
    middle = Vector2(side * _FINER / 2)
    half = line * _FINER / 2
    steps = max(ceil(_ARC_STEPS * share), 1)
    rays = [Vector2(sin(turn), -cos(turn)) for turn in (tau * share * n / steps for n in range(steps + 1))]
    outer, inner = (
        [middle + ray * radius for ray in rays] for radius in (middle.x - 1, middle.x - 1 - 2 * half)
    )
    pygame.draw.polygon(surface, colour, outer + inner[::-1])
    for end in 0, -1:
        pygame.draw.circle(surface, colour, (outer[end] + inner[end]) / 2, half)
    return _smoothed(surface)


@cached(megabytes=4)
def trend(
    width: int, height: int, points: tuple[tuple[int, int], ...], foot: int, line: int, colour: Colour
) -> Surface:
    """A line through the points, with a dot at each, and shaded down to `foot`."""
    surface, half = _blank(width, height, colour), line * _FINER / 2
    dots = [Vector2(point) * _FINER for point in points]
    floor = [Vector2(dots[end].x, foot * _FINER) for end in (-1, 0)]
    if len(dots) > 1:
        pygame.draw.polygon(surface, translucent(colour, _SHADE), dots + floor)
    for start, end in pairwise(dots):
        across = Vector2(0, half).rotate((end - start).as_polar()[1])
        pygame.draw.polygon(surface, colour, [start + across, end + across, end - across, start - across])
    for dot in dots:
        pygame.draw.circle(surface, colour, dot, half * (3.6 if dot is dots[-1] else 2.2))
    return _smoothed(surface)


def _blank(width: int, height: int, colour: Colour) -> Surface:
    """Clear, but of that colour, or black would tinge the edges."""
    surface = transparent(width * _FINER, height * _FINER)
    surface.fill(translucent(colour, 0))
    return surface


def _smoothed(surface: Surface) -> Surface:
    width, height = surface.get_size()
    return finished(pygame.transform.smoothscale(surface, (width // _FINER, height // _FINER)))
