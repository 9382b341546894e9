"""Cuts the game's title face down to a few words: a site's name, or a page's headings."""

import io
from functools import cache
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from bundler.cache import cached_bytes
from bundler.files import fingerprint
from game.resources import asset


def drawable(words: str) -> str:
    """Without the signs that no one font has; and nothing if it lacks a letter, which would garble a word."""
    lacking = set(words) - _letters(_best_font(words))
    if any(map(str.isalnum, lacking)):
        return ""
    return " ".join("".join(each for each in words if each not in lacking).split())


def title_font(words: str, flavor: str | None = None) -> bytes:
    source = _best_font(words)
    key = fingerprint({f"{flavor} {sorted(set(words))}": source.read_bytes()})
    return cached_bytes(f"font-{key}", lambda: _cut_down(source, words, flavor))


def _cut_down(source: Path, words: str, flavor: str | None) -> bytes:
    font = TTFont(source, recalcTimestamp=False)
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
