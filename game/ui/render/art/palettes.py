"""Makes themes from an owner's colours, changing each only as far as reading needs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from pygame import Color

from game.engine.phrases import say_as
from game.ui.render.art.surfaces import Colour, mix
from game.ui.render.art.themes import THEMES, Theme

SITE_THEME = "site"
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_TEXT, _LARGE_TEXT = 4.6, 3.0  # contrasts: WCAG's, the first with room for rounding
_PALE, _NEARLY_BLACK = 0.32, 0.015  # luminances. A pale felt gets dark text, and any other is darkened.
_GRAIN = 0.1  # how far the felt's fibres stray beyond its two colours


@lru_cache(maxsize=4)
def themes_for(felt: str, accent: str) -> Mapping[str, Theme]:
    """Each colour is "#b45309", or "" for none. The owner's felt comes first, and their accent is on all."""
    themes = ({SITE_THEME: _on_felt(_rgb(felt))} if felt else {}) | THEMES
    return {
        name: _with_accent(theme, _rgb(accent) if accent else theme.accent)
        if accent or name == SITE_THEME
        else theme
        for name, theme in themes.items()
    }


def readable(colour: Colour, grounds: Sequence[Colour], least: float = _TEXT) -> Colour:
    """It, made just light or dark enough for that contrast with every ground. It keeps its hue."""
    end = max((_WHITE, _BLACK), key=lambda each: min(contrast(each, ground) for ground in grounds))
    hue, saturation, lightness, _ = Color(colour[:3]).hsla
    way = (100 if end == _WHITE else 0) - lightness
    shades = (
        Color.from_hsla(hue, min(saturation, 100), lightness + way * step / 50, 100) for step in range(1, 50)
    )
    steps = chain([colour], (tuple(shade)[:3] for shade in shades))
    return next((each for each in steps if all(contrast(each, ground) >= least for ground in grounds)), end)


@lru_cache(maxsize=16)
def visible(colour: Colour, ground: Colour) -> Colour:
    """For a light or a mark whose colour was chosen with dark felt in mind."""
    return readable(colour, [ground], _LARGE_TEXT)


def contrast(one: Colour, other: Colour) -> float:
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour[:3])
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _on_felt(felt: Colour) -> Theme:
    # Translators: the felt that the site's owner has chosen.
    title = say_as("felt", "Default")
    if luminance(felt) > _PALE:
        shaded = mix(felt, _BLACK, 0.1)
        sheet = mix(felt, _WHITE, 0.75)
        ink = (20, 20, 24)
        theme = Theme(title, felt, shaded, sheet, ink, (*_WHITE, 120), (*_BLACK, 20), ink)
    else:
        lit = readable(felt, [Theme.ink], _TEXT + 0.4)
        theme = Theme(title, lit, mix(lit, _BLACK, 0.55), mix(lit, _BLACK, 0.52), Theme.ink, (*_BLACK, 116))
        if luminance(lit) < _NEARLY_BLACK:  # a darker panel would not show
            theme = replace(theme, sheet=mix(lit, _WHITE, 0.1), panel=THEMES["night"].panel)
    return replace(theme, muted=readable(mix(theme.ink, felt, 0.2), [*_cloth(theme), *_panels(theme)]))


def _with_accent(theme: Theme, wanted: Colour) -> Theme:
    """On bare felt it is only ever a heading."""
    accent = readable(readable(wanted, _panels(theme)), _cloth(theme), _LARGE_TEXT)
    is_light = contrast(accent, _BLACK) > contrast(accent, _WHITE)
    return replace(
        theme, accent=accent, on_accent=readable(mix(accent, _BLACK if is_light else _WHITE, 0.86), [accent])
    )


def _cloth(theme: Theme) -> list[Colour]:
    """Its brightest fibre and its darkest."""
    ends = (mix(theme.lit, theme.shaded, share) for share in (-_GRAIN, 1 + _GRAIN))
    return [tuple(min(max(channel, 0), 255) for channel in end) for end in ends]


def _panels(theme: Theme) -> list[Colour]:
    """And the buttons on them."""
    panels = [theme.sheet, *(mix(each, theme.panel, theme.panel[3] / 255) for each in _cloth(theme))]
    return panels + [mix(each, theme.raised, theme.raised[3] / 255) for each in panels]


def _rgb(colour: str) -> Colour:
    return tuple(bytes.fromhex(colour[1:]))
