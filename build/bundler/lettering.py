"""Cuts the game's title face down to a few words: a site's name, or a page's headings."""

import io
from functools import cache
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.resources import asset


def drawable(words: str) -> str:
    """Without the letters that no one font has."""
    letters = _letters(_best_font(words))
    return " ".join("".join(letter for letter in words if letter in letters).split())


def title_font(words: str, flavor: str | None = None) -> bytes:
    font = TTFont(_best_font(words), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=[0, 1, 2, 13]))
    subsetter.populate(text=words)
    subsetter.subset(font)
    font.flavor = flavor
    font.save(file := io.BytesIO())
    return file.getvalue()


def _best_font(words: str) -> Path:
    return min(sorted(asset("fonts").glob("**/title.ttf")), key=lambda path: len(set(words) - _letters(path)))


@cache
def _letters(path: Path) -> set[str]:
    return set(map(chr, TTFont(path).getBestCmap()))
