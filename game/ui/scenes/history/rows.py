"""One row of the list."""

from datetime import date

from game.engine.games import GAMES
from game.player.attempts import Attempt
from game.ui.render.art.surfaces import Colour
from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.scenes.history import words
from game.ui.toolkit import formats, joined
from game.ui.toolkit.canvas import Callback, Canvas, Element

_HEIGHT, NARROWEST = 74, 278
_ENLARGED_LINES, _ENLARGED_SIZE = 4, 14


def height(canvas: Canvas) -> float:
    """The same for every row, so that the place of any can be worked out."""
    return _ENLARGED_LINES * (canvas.sized(_ENLARGED_SIZE) + 6) + 16 if canvas.is_enlarged else _HEIGHT


def row_of(look: Look, attempt: Attempt, box: Box, today: date, action: Callback) -> Canvas:
    canvas = Canvas(look)
    level = formats.level(attempt.level)
    when = words.when(attempt, today)
    game = GAMES[attempt.id.game].title
    deal = words.deal(attempt)
    length = words.length(attempt)
    outcome = words.outcome(attempt)[0]
    ink = look.theme.accent if attempt.won else look.theme.ink
    canvas.panel(box, look.theme.panel, 16)
    if canvas.is_enlarged:
        _paint_lines(canvas, box, ink, outcome, game, joined.with_dots(deal, when), length)
    else:
        _paint_with_medal(canvas, box, ink, attempt, when)
    name = joined.with_commas(outcome, game, deal, level, length, when)
    # Its id holds no daily deal's number.
    canvas.add(Element(f"button:attempt:{attempt.id}", "button", name, box, action, 16))
    return canvas


def _paint_lines(canvas: Canvas, box: Box, ink: Colour, outcome: str, *notes: str) -> None:
    inside = box.grown(-14, -8)
    pitch = (box.h - 16) / _ENLARGED_LINES
    canvas.text(outcome, inside.x, inside.y + pitch / 2, _ENLARGED_SIZE + 1, ink, "bold", within=inside.w)
    for number, note in enumerate(notes, 1):
        y = inside.y + (number + 0.5) * pitch
        canvas.text(note, inside.x, y, _ENLARGED_SIZE - 1, canvas.theme.ink, within=inside.w)


def _paint_with_medal(canvas: Canvas, box: Box, ink: Colour, attempt: Attempt, when: str) -> None:
    theme = canvas.theme
    outcome, icon = words.outcome(attempt)
    medal = Box(box.x + 11, box.cy - 19, 38, 38)
    left, right = medal.right + 11, box.right - 12
    canvas.panel(medal, theme.accent if attempt.won else theme.raised, 19)
    canvas.icon(icon, medal.cx, medal.cy, 20, theme.on_accent if attempt.won else theme.ink)
    canvas.text(
        outcome, left, box.y + 18, 15, ink, "bold", within=right - left - canvas.measure(when, 12) - 6
    )
    canvas.text(when, right, box.y + 19, 12, theme.muted, align="right")
    which = joined.with_dots(GAMES[attempt.id.game].title, words.deal(attempt))
    canvas.text(which, left, box.y + 38, 13, theme.ink, within=right - left)
    canvas.text(words.length(attempt), left, box.y + 57, 13, theme.muted)
    if level := formats.level(attempt.level):
        width = canvas.measure(level, 12, "bold") + 16
        tag = Box(right - width + 3, box.y + 48, width, 19)
        canvas.panel(tag, theme.raised, 10)
        canvas.text(level, tag.cx, tag.cy, 12, theme.ink, "bold", "centre")
