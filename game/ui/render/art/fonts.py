"""Opens the fonts, and draws with them. Icons and suits are fonts too."""

import json
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.resources import asset
from game.ui.render.art.surfaces import Colour, paste, transparent

CAP_HEIGHT = 0.7  # of the em size, in all three text faces


def font(name: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return _open(name, max(1, size))


@lru_cache(maxsize=48)
def _open(name: str, size: int) -> pygame.font.Font:
    # A font dies with pygame, and an open one must not be used after a restart.
    if not _open.cache_info().currsize:
        pygame.register_quit(_open.cache_clear)
    return pygame.font.Font(asset(f"fonts/{name}.ttf"), size)


def lettering(string: str, name: str, size: int, colour: Colour, height: int, baseline: int) -> Surface:
    """A plain surface of that height, with the string standing on the baseline."""
    chosen = font(name, size)
    width = chosen.size(string)[0]
    surface = transparent(width, height)
    if width:
        # SDL_ttf lowers the whole line when a glyph rises above the font's ascent.
        ascent = max(chosen.get_ascent(), *(glyph[3] if glyph else 0 for glyph in chosen.metrics(string)))
        paste(surface, chosen.render(string, True, colour[:3]), (0, baseline - ascent))
    if len(colour) > 3:
        surface.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def symbol(character: str, name: str, size: int, colour: Colour) -> Surface:
    """A plain square that holds one icon or suit."""
    square = transparent(size, size)
    paste(square, lettering(character, name, size, colour, size, size), (0, 0))
    return square


def plain_icon(name: str, size: int, colour: Colour) -> Surface:
    return symbol(chr(_icon_codes()[name]), "icons", size, colour)


@cache
def _icon_codes() -> dict[str, int]:
    codes: dict[str, int] = json.loads(asset("fonts/icons.json").read_text(encoding="utf-8"))
    return codes
