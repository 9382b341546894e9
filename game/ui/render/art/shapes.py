"""Panels, highlights, shadows and icons, ready to blit to the screen."""

import pygame
from pygame import Surface

from game.ui.render.art.boxes import box, fade
from game.ui.render.art.fonts import plain_icon
from game.ui.render.art.surfaces import Colour, cached, finished, use_format, with_alpha

__all__ = ["Colour", "glow", "icon", "panel", "shadow", "squeezed", "turned", "use_format"]

_SHADOW = (0, 0, 0, 96)


@cached(megabytes=32)
def panel(
    width: int, height: int, radius: int, fill: Colour, outline: Colour | None = None, line: int = 0
) -> Surface:
    """A rounded box. Its outline lies inside it, `line` wide."""
    if outline is None or line <= 0:
        return finished(box(width, height, radius, ((0, fill),)))
    if with_alpha(fill, 1)[3] == 0:
        fill = with_alpha(outline, 0)  # or the unseen colour would tinge the line's inner edge
    return finished(box(width, height, radius, ((0, outline), (line, fill))))


@cached(megabytes=8)
def glow(width: int, height: int, radius: int, colour: Colour, spread: int) -> Surface:
    """A ring and its halo around a hollow box of that size. The surface is `spread` larger on every side."""
    ring = max(1, round(spread * 0.3))
    halo = fade(with_alpha(colour, 0.5), spread - ring)
    # The ring overlaps the box by a pixel, so that no felt shows between it and a card.
    bands = (*halo, (len(halo), colour), (spread + 1, with_alpha(colour, 0)))
    return finished(box(width + 2 * spread, height + 2 * spread, radius + spread, bands))


@cached(megabytes=12)
def shadow(width: int, height: int, radius: int, spread: int) -> Surface:
    """What a lifted box of that size casts. The surface is `spread` larger on every side."""
    depth = max(1, 2 * spread)
    return finished(
        box(width + 2 * spread, height + 2 * spread, max(radius + spread, depth), fade(_SHADOW, depth))
    )


def squeezed(surface: Surface, width: int, height: int) -> Surface:
    """One frame of a card turning over or changing size. Not cached."""
    return finished(pygame.transform.scale(_decoded(surface), (max(1, width), max(1, height))))


def turned(surface: Surface, degrees: float) -> Surface:
    """Rotated clockwise, with smooth edges. Not cached."""
    return finished(pygame.transform.rotozoom(_plain(surface), -degrees, 1))


@cached(megabytes=6)
def for_printing(surface: Surface) -> Surface:
    """A copy for a target other than the screen. SDL encodes a surface anew whenever its target changes."""
    return finished(_plain(surface))


@cached(megabytes=6)
def _decoded(surface: Surface) -> Surface:
    """Scaling the surface itself would decode it and encode it again on every frame."""
    return _plain(surface)


def _plain(surface: Surface) -> Surface:
    copy = surface.copy()
    copy.set_alpha(255)
    return copy


@cached(megabytes=3)
def icon(name: str, size: int, colour: Colour) -> Surface:
    """A Lucide icon, `size` square. `tools/make_fonts.py` lists the names."""
    return finished(plain_icon(name, size, colour))
