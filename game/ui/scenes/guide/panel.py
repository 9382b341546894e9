"""Fits the guided game to a view, and paints the panel that says what to do."""

from typing import NamedTuple

from game.engine.phrases import say
from game.player.settings import Settings
from game.ui.board import fitting
from game.ui.board.layout import Places, lay_out
from game.ui.render.geometry import Box, View
from game.ui.scenes.guide.steps import RULES, steps
from game.ui.toolkit.canvas import LINE_HEIGHT, SMALLEST_TEXT, Canvas
from game.ui.toolkit.widgets import TOUCH, Button

_PAD = 16


class GuideLayout(NamedTuple):
    places: Places
    panel: Box
    floor: Box  # for notices


def lay_out_guide(view: View, settings: Settings) -> GuideLayout:
    """The cards lie where they will at the table, and the panel stands close below them."""
    safe = view.safe
    if view.is_short:
        fit = fitting.beside(safe, RULES, settings.stock_at_bottom)
        panel = Box(fit.floor.x, safe.bottom - 104, fit.floor.w, 98)
        panel = panel.grown(max(min(400, safe.w - 12) - panel.w, 0) / 2, 0).narrowed(560)
        panel = panel._replace(x=max(panel.x, safe.x + 6))
    else:
        height = 132 if safe.w < 560 else 108
        panel = Box(safe.x + 8, safe.bottom - height - 8, safe.w - 16, height).narrowed(580)
        fit = fitting.in_a_row(safe._replace(h=safe.h - 64), RULES)
        lowest = max(
            spot.box.bottom for step in steps() for spot in lay_out(fit.places, step.position).values()
        )
        panel = panel._replace(y=min(panel.y, lowest + 28))
    places = (fitting.mirrored(fit, safe) if settings.left_handed else fit).places
    panel = panel.flipped(safe) if settings.left_handed else panel
    return GuideLayout(
        places.clear_of(panel.grown(0, 6)), panel, Box(panel.x, safe.y, panel.w, panel.y - 8 - safe.y)
    )


def paint_panel(canvas: Canvas, box: Box, number: int, skip: Button) -> None:
    theme, step, count = canvas.theme, steps()[number], len(steps())
    canvas.panel(box, theme.sheet, 22, theme.accent, 1.5)
    width = max(canvas.measure(skip.label, 13, "bold") + 24, 64)
    header = Box(box.x + _PAD, box.y + 4, box.w - 2 * _PAD - width + 2, TOUCH)
    progress = say("{number} of {all}", number=number + 1, all=count)
    room = header.w - canvas.measure(progress, 13, "bold") - 8
    canvas.text(step.title, header.x, header.cy, 24, theme.accent, "title", within=room)
    canvas.describe("heading", step.title, header, "title")
    canvas.text(progress, header.right, header.cy + 1, 13, theme.muted, "bold", "right")
    canvas.describe("text", progress, header, "progress")
    words = Box(header.x, header.bottom - 2, box.w - 2 * _PAD, box.bottom - header.bottom - 6)
    sizes = range(17 if words.h > 70 or words.w > 480 else 15, SMALLEST_TEXT, -1)
    fit = (s for s in sizes if len(canvas.lines(step.words, s, words.w)) * s * LINE_HEIGHT <= words.h + 2)
    canvas.paragraph(step.words, words, next(fit, SMALLEST_TEXT), theme.ink)
    canvas.describe("text", step.words, words, "words")
    button = Box(box.right - width - 6, header.y, width, TOUCH)
    canvas.panel(button.grown(-3, -6), theme.raised, TOUCH / 2)
    canvas.text(skip.label, button.cx, button.cy, 14, theme.ink, "bold", "centre", button.w - 22)
    canvas.add(skip.element(button, TOUCH / 2))
