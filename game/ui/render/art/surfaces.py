"""Makes and caches surfaces in the forms that are fast to draw in the browser.

There, pygame's own alpha blit is dozens of times slower than SDL's, and so is a blit between channel orders.
So art is composed from plain parts with `stamp`, and run-length encoded by `finished` when it is done.
A finished surface is only for blitting to the screen: any other use decodes it.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeAlias

import pygame
from pygame import Surface

Colour: TypeAlias = tuple[int, ...]

_P = ParamSpec("_P")
_ALPHA_MASK = 0xFF000000
_MOST_ENTRIES = 600
_USUAL_PIXELS = 1080 * 2340  # the screen that the caches' budgets are written for

_colour_masks = (0xFF0000, 0xFF00, 0xFF)
_budget_scale = 1.0
_caches: list["_SurfaceCache"] = []


class _SurfaceCache:
    """Forgets the least recently used surfaces once they outgrow its budget."""

    def __init__(self, megabytes: float) -> None:
        self._budget = megabytes * 1e6
        self._bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def find(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._bytes += _bytes_in(surface)
        budget = max(self._budget * _budget_scale, _bytes_in(surface))
        while len(self._surfaces) > _MOST_ENTRIES or self._bytes > budget:
            self._bytes -= _bytes_in(self._surfaces.popitem(last=False)[1])

    def clear(self) -> None:
        self._surfaces.clear()
        self._bytes = 0


def _bytes_in(surface: Surface) -> int:
    return surface.get_width() * surface.get_height() * surface.get_bytesize()


def cached(megabytes: float) -> Callable[[Callable[_P, Surface]], Callable[_P, Surface]]:
    """Like `lru_cache`, but bounded by memory: one surface may be a thousand times the size of another."""

    def decorate(draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
        cache = _SurfaceCache(megabytes)
        _caches.append(cache)

        @wraps(draw)
        def remembered(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
            key = (args, tuple(kwargs.items()))
            surface = cache.find(key)
            if surface is None:
                surface = draw(*args, **kwargs)
                cache.keep(key, surface)
            return surface

        return remembered

    return decorate


def use_format(screen: Surface) -> None:
    """Makes all later art match the screen's channel order, and scales the caches to its size."""
    global _colour_masks, _budget_scale
    _budget_scale = max(1.0, screen.get_width() * screen.get_height() / _USUAL_PIXELS)
    red, green, blue, _ = screen.get_masks()
    if red | green | blue == 0xFFFFFF and (red, green, blue) != _colour_masks:
        _colour_masks = (red, green, blue)
        for cache in _caches:
            cache.clear()


def opaque(width: int, height: int) -> Surface:
    return Surface((max(0, width), max(0, height)), 0, 32, (*_colour_masks, 0))


def transparent(width: int, height: int) -> Surface:
    return Surface((max(0, width), max(0, height)), pygame.SRCALPHA, 32, (*_colour_masks, _ALPHA_MASK))


def paste(target: Surface, part: Surface, position: tuple[int, int]) -> None:
    """Replaces the target's pixels with the part's, alpha and all."""
    part.set_alpha(None)
    target.blit(part, position)
    part.set_alpha(255)


def stamp(target: Surface, part: Surface, position: tuple[int, int] | pygame.Rect) -> None:
    """Blends a part on. The colours are right only where the target is opaque."""
    target.blit(part, position, special_flags=pygame.BLEND_ALPHA_SDL2)


def finished(surface: Surface) -> Surface:
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def translucent(colour: Colour, alpha: int) -> Colour:
    """The colour, with that opacity of 255."""
    red, green, blue, *_ = colour
    return red, green, blue, alpha


def with_alpha(colour: Colour, share: float) -> Colour:
    """The colour, with that share of its opacity."""
    return (*colour[:3], round((colour[3] if len(colour) > 3 else 255) * share))


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The colour that lies that share of the way from one to the other."""
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=False))
