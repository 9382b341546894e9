"""Finds words that are cut off, overlap, lack a glyph or were left in English, among a scene's images."""

import re
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple

from fontTools.ttLib import TTFont
from pygame import Rect, mask

from game.resources import asset
from game.ui.render.art import text as art
from game.ui.toolkit import canvas
from game.ui.translator import ENGLISH, SLOT, Translator

NARROWEST = 0.72  # of its natural width; Barlow Condensed is about that beside Barlow
ENLARGED = 16  # the least size of text at 200%, where a line has no more room to grow or wrap
_STRETCHED = str.maketrans(
    {plain: marked * 2 for plain, marked in zip("aeiouAEIOU", "áéíöüÁÉÍÖÜ", strict=True)}
)
_KEPT = re.compile(
    r"Pocket|Solitaire|Microsoft|FreeCell|Solvitaire|PySolFC|Safari|Ctrl|Tab|Enter|Dock|Wi-Fi|JPEG|PNG|AI|MB|OK|ID"
    r"|[A-Z]{4}-[A-Z]{4}-[A-Z]{4}"  # a code for another device
)


class _Stretched(NullTranslations):
    """Every vowel is doubled and accented, which makes English a third longer."""

    def gettext(self, message):
        parts = re.split(r"(\{.*?\})", message)
        return "".join(part if SLOT.fullmatch(part) else part.translate(_STRETCHED) for part in parts)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, other, count):
        return self.gettext(one if count == 1 else other)


PSEUDO = Translator(
    "xx",
    ENGLISH.conventions._replace(
        dates={
            style: list(map(_Stretched().gettext, each)) for style, each in ENGLISH.conventions.dates.items()
        }
    ),
    _Stretched(),
)


def english_in(words, code):
    """Only where it can be told: in another script, and in the pseudo-language."""
    pattern = {"xx": r"\w*[aeiouAEIOU]\w+|\w+[aeiouAEIOU]", "ru": r"[A-Za-z]{2,}", "ja": r"[A-Za-z]{2,}"}.get(
        code
    )
    return re.findall(pattern, _KEPT.sub("", words)) if pattern else []


class _Line(NamedTuple):
    image: object
    words: str
    face: str
    size: int
    share: float  # of its natural width


class Inspector:
    """Notes each line as it is set, since a canvas keeps only its image."""

    def __init__(self, monkeypatch):
        self._lines, self._broken = {}, []
        monkeypatch.setattr(canvas, "text", self._text)
        monkeypatch.setattr(canvas, "narrowed_text", self._narrowed_text)
        monkeypatch.setattr(canvas, "wrap", self._wrap)

    def faults(self, game):
        """Of the top scene, from its top to its foot, and of its notices."""
        scene, look = game.app.scene, game.app.shell.look
        self._smallest = look.view.px(ENLARGED if look.view.text_scale == 2 else canvas.SMALLEST_TEXT)
        screen, offset, found = game.host.screen.get_rect(), scene.scroll.offset, set()
        step = max(int(scene.scroll.window.h) - 40, 40)
        for stop in (*range(0, int(scene.scroll.limit) + step, step), offset):
            scene.scroll.offset = stop
            if scene.scroll.limit:
                scene.refresh()
            found.update(self._misplaced(scene.canvas.items, screen))
        notices = game.app.shell.notices.canvas(look, scene.notice_area(scene.canvas))
        found.update(self._misplaced(notices.items, screen))
        said = [node.name for node in game.host.nodes if not node.language] + [game.host.title]
        said += (
            self._lines[id(image)].words
            for image, *_ in scene.canvas.items
            if id(image) in self._lines and "names/" not in self._lines[id(image)].face
        )
        if type(scene).__name__ != "LanguageList":
            found.update(f"English in {words!r}" for words in said if english_in(words, look.translate.code))
        broken, self._broken = self._broken, []
        return sorted(found) + [f"{word!r} is broken over two lines" for word in set(broken)]

    def words_in(self, game):
        """As they are drawn in the top scene."""
        return [
            self._lines[id(image)].words
            for image, *_ in game.app.scene.canvas.items
            if id(image) in self._lines
        ]

    def _misplaced(self, items, screen):
        inks = [_ink(item) for item in items]
        for index, (image, _, part) in enumerate(items):
            line, ink = self._lines.get(id(image)), inks[index]
            if not line or not ink:
                continue
            if lacking := set(filter(str.isprintable, line.words)) - _letters(line.face):
                yield f"{line.words!r} lacks {lacking}"
            if line.size < self._smallest and len(line.words) > 1:
                yield f"{line.words!r} is only {line.size} px"
            if line.share < NARROWEST:
                yield f"{line.words!r} is squeezed to {line.share:.0%}"
            if part[2] < image.get_width() or not screen.contains(ink):
                yield f"{line.words!r} is cut off"
            if part[3] < image.get_height():
                continue  # half scrolled away
            ground = max(
                (at for at in range(index) if inks[at].contains(ink) and id(items[at][0]) not in self._lines),
                default=-1,
            )
            for at in ink.collidelistall(inks):
                if not _do_touch(items[index], items[at]):
                    continue
                other = self._lines.get(id(items[at][0]))
                if other and ground < at < index:
                    yield f"{line.words!r} overlaps {other.words!r}"
                elif not other and at > ground and not inks[at].contains(ink):
                    yield f"{line.words!r} crosses the edge of something at {tuple(inks[at])}"

    def _text(self, words, size, colour, face):
        image = art.text(words, size, colour, face)
        self._lines[id(image)] = _Line(image, words, face, size, 1)
        return image

    def _narrowed_text(self, words, size, colour, face, width):
        image = art.narrowed_text(words, size, colour, face, width)
        self._lines[id(image)] = _Line(image, words, face, size, width / art.text_width(words, size, face))
        return image

    def _wrap(self, words, size, width, face):
        lines = art.wrap(words, size, width, face)
        self._broken += (word for _, word in art._WORDS.findall(words) if word not in " ".join(lines))
        return lines


def _ink(item):
    image, (x, y, w, h), (left, top, _, _) = item
    return _bounds(image).move(x - left, y - top).clip(Rect(x, y, w, h))


def _do_touch(*items):
    (one, x, y), (other, left, top) = (
        (_mask(image), x - part[0], y - part[1]) for image, (x, y, _, _), part in items
    )
    return one.overlap(other, (left - x, top - y))


@cache
def _mask(image):
    return mask.from_surface(image.copy(), 20)


@cache
def _bounds(image):
    return image.copy().get_bounding_rect(20)


@cache
def _letters(face):
    return set(map(chr, TTFont(asset(f"fonts/{face}.ttf")).getBestCmap()))
