"""Lines that show for a moment over any scene, and take no touches."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.toolkit.canvas import Canvas, KeptCanvas
from game.ui.toolkit.timestep import FOREVER

_PAPER, _INK = (255, 252, 244), (28, 30, 36)
_SIZE = 14
_SLACK = 30  # about half of a long word
_MOST_COVERED = 0.45  # of the screen's height, by enlarged text


class _NoticeLine(NamedTuple):
    words: str
    until: float
    about: object = None


class _News(NamedTuple):
    words: str
    about: object


class Notices:
    """News waits its turn and stays long enough to read. A remark gives way to the next."""

    def __init__(self, now: Callable[[], float], announce: Callable[[str], None]) -> None:
        self._now, self._announce = now, announce
        self.out_of_sight: object = None  # news about this waits
        self._waiting: deque[_News] = deque()
        self._news: _NoticeLine | None = None
        self._remark: _NoticeLine | None = None
        self._drawn = KeptCanvas()

    def news(self, words: str, about: object = None) -> None:
        """`about` is what it concerns, if it is to go when that goes."""
        if (words, about) not in self._waiting:
            self._waiting.append(_News(words, about))

    def forget(self, subject: object) -> None:
        """Takes back the news about something that has gone."""
        self._waiting = deque(each for each in self._waiting if each.about is not subject)
        if self._news and self._news.about is subject:
            self._news = None

    def drop_news(self) -> None:
        """Only what is on show, and so has been seen."""
        self._news = None

    def remark(self, words: str) -> None:
        self._remark = self._line(words, 2.0)

    def drop_remark(self) -> None:
        self._remark = None

    def update(self) -> float:
        """Says how long until the next change."""
        if not (self._news or self._remark or self._waiting):
            return FOREVER
        now = self._now()
        if self._remark and self._remark.until <= now:
            self._remark = None
        if not self._news or self._news.until <= now:
            self._news = None
            due = (
                each for each in self._waiting if each.about is None or each.about is not self.out_of_sight
            )
            if news := next(due, None):
                self._waiting.remove(news)
                self._news = self._line(news.words, 3.5)._replace(about=news.about)
        return min((line.until - now for line in (self._news, self._remark) if line), default=FOREVER)

    def canvas(self, look: Look, area: Box) -> Canvas:
        lines = [line.words for line in (self._remark, self._news) if line]
        return self._drawn.get(look, _draw_all, lines, area if lines else look.view.whole)

    def _line(self, words: str, least: float) -> _NoticeLine:
        self._announce(words)
        return _NoticeLine(words, self._now() + least + len(words) * 0.04)


def _draw_all(canvas: Canvas, lines: list[str], area: Box) -> None:
    area = area.narrowed(440 * canvas.text_scale)
    foot, safe = area.bottom, canvas.view.safe
    if canvas.is_enlarged:
        area = area.grown(max(min(340, safe.w - 16) - area.w, 0) / 2, 0)
        area = area._replace(x=min(max(area.x, safe.x), safe.right - area.w))
    for fitted in canvas.ever_smaller():
        height = sum(fitted.height_of(words, _SIZE, area.w - 32, "bold") + 22 for words in lines)
        if height <= safe.h * _MOST_COVERED:
            break
    foot = max(foot, safe.y + height)
    for words in lines:
        foot -= _draw(fitted, words, area, foot) + 6


def _even_width(canvas: Canvas, words: str, most: float) -> float:
    """At which the lines are about equally long, if that takes no more of them."""
    count = len(canvas.lines(words, _SIZE, most, "bold"))
    even = min(canvas.measure(words, _SIZE, "bold") / count + _SLACK, most)
    is_as_good = canvas.height_of(words, _SIZE, even, "bold") == canvas.height_of(words, _SIZE, most, "bold")
    return even if is_as_good else most


def _draw(canvas: Canvas, words: str, area: Box, foot: float) -> float:
    area = area.narrowed(_even_width(canvas, words, area.w - 32) + 32)
    lines = canvas.lines(words, _SIZE, area.w - 32, "bold")
    width = min(max(canvas.measure(line, _SIZE, "bold") for line in lines) + 32, area.w)
    height = canvas.height_of(words, _SIZE, area.w - 32, "bold") + 16
    box = Box(area.cx - width / 2, foot - height, width, height)
    canvas.panel(box, _PAPER, 18, (0, 0, 0, 90))
    canvas.paragraph(words, Box(area.x + 16, box.y + 8, area.w - 32, 0), _SIZE, _INK, "bold", "centre")
    canvas.describe("text", words, box, f"notice:{words}")
    return height
