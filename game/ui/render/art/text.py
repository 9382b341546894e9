"""Lines of text. A size is the em size."""

import re
from functools import lru_cache
from typing import TypeAlias

from pygame import BLEND_RGBA_MAX, Surface, transform

from game.ui.render.art.fonts import CAP_HEIGHT, font, lettering
from game.ui.render.art.surfaces import Colour, cached, finished

Face: TypeAlias = str  # a font of `assets/fonts`: "body", "bold", "title", or one in a folder there

_LEADING = 0.28  # of the em size, above the capitals and below them: room for accents and descenders

# Japanese has no spaces. Its lines may break beside any of its characters, but not inside a word in
# katakana, not before a closing mark or a small kana, and not after an opening mark.
_WIDE, _KATAKANA = "\u3000-\u9fff\uff00-\uffef", "\u30a1-\u30fa\u30fc"
_OPENING = "\u300c\u300e\uff08"
_CLOSING = "\u3001\u3002\u3005\u300d\u300f\u3063\u3083\u3085\u3087\u30fb\u30fc\uff01\uff09\uff1a\uff1f\u2026"
_WORDS = re.compile(f"( *)([{_OPENING}]*(?:[{_KATAKANA}]+|[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]*)")


@cached(megabytes=12)
def text(string: str, size: int, colour: Colour, face: Face = "body") -> Surface:
    """One line. Its height depends only on the size, and its capitals are centred in that height."""
    return finished(_line(string, size, colour, face))


@cached(megabytes=1)
def narrowed_text(string: str, size: int, colour: Colour, face: Face, width: int) -> Surface:
    """A line that is too long for its place. It stays as tall."""
    line = _line(string, size, colour, face)
    line.fill((*colour[:3], 0), special_flags=BLEND_RGBA_MAX)  # or clear black would darken its edges
    return finished(transform.smoothscale(line, (width, line.get_height())))


@lru_cache(maxsize=128)
def text_width(string: str, size: int, face: Face = "body") -> int:
    return font(face, size).size(_one_line(string))[0]


@lru_cache(maxsize=64)
def wrap(string: str, size: int, width: int, face: Face = "body") -> tuple[str, ...]:
    """Lines no wider than `width`. A newline always breaks, and a word too long for a line is split."""
    lines: list[str] = []
    for paragraph in string.split("\n"):
        line = ""
        for space, word in _WORDS.findall(paragraph):
            longer = line + space[:1] + word
            # No letter is wider than an em, which spares most of the measuring in Japanese.
            if line and (len(longer) * size <= width or text_width(longer, size, face) <= width):
                line = longer
                continue
            if line:
                lines.append(line)
            *full_lines, line = _split_word(word, size, width, face)
            lines += full_lines
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=128)
def widest_word(string: str, size: int, face: Face) -> int:
    longest = sorted((word for _, word in _WORDS.findall(string.replace("\n", " "))), key=len)[-4:]
    return max((text_width(word, size, face) for word in longest), default=0)


def halves(string: str, size: int, face: Face) -> tuple[str, ...]:
    """Two lines, as even as the words allow; or one, for a single word."""
    pairs = [(string[: word.start()], string[word.start(2) :]) for word in _WORDS.finditer(string)][1:]
    return min(pairs, key=lambda pair: max(text_width(line, size, face) for line in pair), default=(string,))


def _split_word(word: str, size: int, width: int, face: Face) -> list[str]:
    if text_width(word, size, face) <= width:
        return [word]
    pieces = [word[0]]
    for letter in word[1:]:
        if text_width(pieces[-1] + letter, size, face) <= width:
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces


def _line(string: str, size: int, colour: Colour, face: Face) -> Surface:
    capitals = round(size * CAP_HEIGHT)
    leading = round(size * _LEADING)
    return lettering(_one_line(string), face, size, colour, capitals + 2 * leading, capitals + leading)


def _one_line(string: str) -> str:
    """SDL_ttf would break at a newline, and refuses a null or half of a surrogate pair."""
    return string if string.isprintable() else "".join(c if c.isprintable() else " " for c in string)
