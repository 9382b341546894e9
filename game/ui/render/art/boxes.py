"""Plain rounded boxes. Only one corner is really drawn: the rest is that corner, mirrored and stretched."""

from itertools import pairwise
from typing import TypeAlias

import pygame
from pygame import Surface

from game.ui.render.art.surfaces import Colour, cached, paste, transparent, with_alpha

# From the outside in: how far inside the surface's edge a colour starts.
Bands: TypeAlias = tuple[tuple[float, Colour], ...]


def box(width: int, height: int, radius: int, bands: Bands) -> Surface:
    surface = transparent(width, height)
    half = min(width, height) // 2
    if half < 1:
        surface.fill(bands[-1][1])
        return surface
    radius = max(0, min(radius, half))
    reach = min(half, max(radius, int(bands[-1][0]) + 1))
    corner = _corner(reach, radius, bands)
    across, down = width - 2 * reach, height - 2 * reach
    surface.fill(bands[-1][1], (reach, reach, across, down))
    top, left = corner.subsurface(reach, 0, 1, reach), corner.subsurface(0, reach, reach, 1)
    for edge, place in (
        (top, (reach, 0, across, reach)),
        (pygame.transform.flip(top, False, True), (reach, height - reach, across, reach)),
        (left, (0, reach, reach, down)),
        (pygame.transform.flip(left, True, False), (width - reach, reach, reach, down)),
    ):
        if min(place[2:]) > 0:
            pygame.transform.scale(edge, place[2:], surface.subsurface(place))
    quarter = corner.subsurface(0, 0, reach, reach)
    for right in (False, True):
        for bottom in (False, True):
            position = (width - reach if right else 0, height - reach if bottom else 0)
            paste(surface, pygame.transform.flip(quarter, right, bottom), position)
    return surface


def fade(colour: Colour, depth: int) -> Bands:
    """Bands that ease from nothing at the edge to the colour at that depth."""
    shares = ((step + 1) / depth for step in range(depth))
    return tuple((step, with_alpha(colour, t * t * (3 - 2 * t))) for step, t in enumerate(shares))


@cached(megabytes=2)
def _corner(reach: int, radius: int, bands: Bands) -> Surface:
    """The top left corner and one pixel of each straight edge, drawn large and scaled down to smooth it."""
    zoom = 1 if _is_soft(bands) else 4 if reach < 48 else 2
    side = (reach + 1) * zoom
    large = transparent(side, side)
    large.fill(with_alpha(bands[0][1], 0))
    for depth, colour in bands:
        inset = round(depth * zoom)
        curve = max(0, radius * zoom - inset)
        pygame.draw.rect(large, colour, (inset, inset, 2 * side, 2 * side), border_top_left_radius=curve)
    return pygame.transform.smoothscale(large, (reach + 1, reach + 1))


def _is_soft(bands: Bands) -> bool:
    """A wide, gentle fade has no edge to smooth, and is slow to draw large."""
    alphas = [0, *(with_alpha(colour, 1)[3] for _, colour in bands)]
    return all(abs(inner - outer) <= 4 for outer, inner in pairwise(alphas))
