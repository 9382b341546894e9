"""Lines of text. A size is the em size."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from game.ui.render.art.fonts import CAP_HEIGHT, font, lettering
from game.ui.render.art.surfaces import Colour, cached, finished

Face = Literal["body", "bold", "title"]

_LEADING = 0.28  # of the em size, above the capitals and below them: room for accents and descenders


@cached(megabytes=12)
def text(string: str, size: int, colour: Colour, face: Face = "body") -> Surface:
    """One line. Its height depends only on the size, and its capitals are centred in that height."""
    capitals, leading = round(size * CAP_HEIGHT), round(size * _LEADING)
    return finished(
        lettering(_one_line(string), face, size, colour, capitals + 2 * leading, capitals + leading)
    )


@lru_cache(maxsize=128)
def text_width(string: str, size: int, face: Face = "body") -> int:
    return font(face, size).size(_one_line(string))[0]


@lru_cache(maxsize=64)
def wrap(string: str, size: int, width: int, face: Face = "body") -> tuple[str, ...]:
    """Lines no wider than `width`. A newline always breaks, and a word too long for a line is split."""
    lines: list[str] = []
    for paragraph in string.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and text_width(f"{line} {word}", size, face) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            *full_lines, line = _split_word(word, size, width, face)
            lines += full_lines
        lines.append(line)
    return tuple(lines)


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


def _one_line(string: str) -> str:
    """SDL_ttf would break at a newline, and refuses a null or half of a surrogate pair."""
    return string if string.isprintable() else "".join(c if c.isprintable() else " " for c in string)
