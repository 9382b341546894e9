"""The table's status: which game and deal this is, the score and the clock."""

from typing import NamedTuple

from game.engine.phrases import say
from game.player.saves import Game
from game.ui.render.geometry import Box
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import SMALLEST_TEXT, Canvas

_SPACE = 12  # between figures
_LINE = 18
_LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard"}


class Names(NamedTuple):
    """What the game is called, for more room or less."""

    title: str
    short_title: str
    words: tuple[str, ...]  # one to a line
    deal: str
    level: str  # "" unless the deal is known to be winnable


class Figures(NamedTuple):
    """Each is "" if it is not shown."""

    total: str
    score: str
    clock: str


def deal_label(game: Game) -> str:
    """A daily deal's number stays hidden until it is won."""
    if game.day and not game.session.won:
        return formats.short_day(game.day)
    return say("#{deal}", deal=game.session.deal)


def names_of(game: Game) -> Names:
    rules = game.session.rules
    words, deal = tuple(filter(None, (rules.short_family, rules.variant))), deal_label(game)
    title, short_title = _joined(rules.family, rules.variant), rules.short_title
    if game.day:
        title, short_title = (say("Daily {game}", game=each) for each in (rules.title, rules.short_title))
    return Names(title, short_title, words, deal, _LEVELS.get(game.level, ""))


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def paint_status(canvas: Canvas, box: Box, names: Names, figures: Figures) -> None:
    """The clock is painted first, which is how the early picture finds it."""
    (_in_a_line if box.w > 200 else _stacked)(canvas, box, names, figures)
    canvas.describe("heading", f"{names.title} · {names.deal}", box, "title")
    if names.level:
        canvas.describe("text", say("Level: {level}", level=names.level), box, "level")
    if any(figures):
        canvas.describe("text", ", ".join(filter(None, figures)), box, "figures")


def _in_a_line(canvas: Canvas, box: Box, names: Names, figures: Figures) -> None:
    """The title is shortened to make room, and then the total is left out."""
    theme, size, x = canvas.theme, 14 if box.w < 500 else 16, box.right
    heading, short_heading = (
        _joined(title, names.deal, names.level) for title in (names.title, names.short_title)
    )
    for figure in filter(None, (figures.clock, figures.score)):
        canvas.text(figure, x, box.cy, size, theme.ink, "bold", "right")
        x -= canvas.measure(figure, size, "bold") + _SPACE
    total = canvas.measure(figures.total, size, "bold") + _SPACE
    if figures.total and canvas.measure(short_heading, SMALLEST_TEXT) + total <= x - box.x:
        canvas.text(figures.total, x, box.cy, size, theme.accent, "bold", "right")
        x -= total
    words = short_heading if canvas.measure(heading, size - 1) > x - box.x else heading
    canvas.text(words, box.x, box.cy, size, theme.muted, within=x - box.x)


def _stacked(canvas: Canvas, box: Box, names: Names, figures: Figures) -> None:
    """From the foot up, as far as there is room."""
    theme, width = canvas.theme, box.w + 6
    total = figures.total if canvas.measure(figures.total, SMALLEST_TEXT, "bold") <= width else ""
    lines = [(figures.clock, theme.ink), (figures.score, theme.ink), (total, theme.accent)]
    lines += [(words, theme.muted) for words in (names.deal, names.level, *reversed(names.words))]
    shown = [(words, colour) for words, colour in lines if words][: round(box.h / _LINE)]
    for number, (words, colour) in enumerate(shown):
        canvas.text(words, box.cx, box.bottom - _LINE * (number + 0.5), 14, colour, "bold", "centre", width)
