"""Fits the guided game to a view, and paints the panel that says what to do."""

from typing import NamedTuple

from game.engine.phrases import say
from game.player.settings import Settings
from game.ui.board import fitting
from game.ui.board.layout import Places, lay_out
from game.ui.render.geometry import Box, View
from game.ui.scenes.guide.steps import RULES, steps
from game.ui.toolkit.canvas import SMALLEST_TEXT, Canvas
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

_PAD = 16
_HEADER_SCALE = 1.4  # three things share its one line


class GuideLayout(NamedTuple):
    places: Places
    panel: Box
    floor: Box  # for notices


def lay_out_guide(view: View, settings: Settings) -> GuideLayout:
    """The cards lie where they will at the table, and the panel stands close below them."""
    safe = view.safe
    sizes = fitting.PrintSize.of(view, settings.faces)
    more = view.text_scale - 1
    if view.is_short:
        fit = fitting.beside(safe, RULES, sizes, settings.stock_at_bottom)
        height = 98 + 70 * more
        panel = Box(fit.floor.x, safe.bottom - height - 6, fit.floor.w, height)
        panel = panel.grown(max(min(400, safe.w - 12) - panel.w, 0) / 2, 0).narrowed(560)
        panel = panel._replace(x=max(panel.x, safe.x + 6))
    else:
        height = min((132 if safe.w < 560 else 108) + 150 * more, max(safe.h / 2, 132))
        panel = Box(safe.x + 8, safe.bottom - height - 8, safe.w - 16, height).narrowed(580)
        fit = fitting.in_a_row(safe._replace(h=safe.h - 64), RULES, sizes._replace(text_scale=1))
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
    theme = canvas.theme
    step = steps()[number]
    count = len(steps())
    canvas.panel(box, theme.sheet, 22, theme.accent, 1.5)
    head = canvas.up_to(_HEADER_SCALE)
    width = max(head.measure(skip.label, 13, "bold") + 24, 64)
    header = Box(box.x + _PAD, box.y + 4, box.w - 2 * _PAD - width + 2, TOUCH)
    progress = say("{number} of {all}", number=number + 1, all=count)
    room = header.w - head.measure(progress, 13, "bold") - 8
    head.text(step.title, header.x, header.cy, 24, theme.accent, "title", within=room)
    canvas.describe("heading", step.title, header, "title")
    head.text(progress, header.right, header.cy + 1, 13, theme.muted, "bold", "right")
    canvas.describe("text", progress, header, "progress")
    words = Box(header.x, header.bottom - 2, box.w - 2 * _PAD, box.bottom - header.bottom - 6)
    for size in range(17 if words.h > 70 or words.w > 480 else 15, SMALLEST_TEXT - 1, -1):
        block = TextBlock(canvas, words.w, Words(step.words, size, theme.ink, wraps=True), tallest=words.h)
        if block.height <= words.h:
            break
    block.paint(words._replace(h=block.height + 2))
    canvas.describe("text", step.words, words, "words")
    button = Box(box.right - width - 6, header.y, width, TOUCH)
    canvas.panel(button.grown(-3, -6), theme.raised, TOUCH / 2)
    head.text(skip.label, button.cx, button.cy, 14, theme.ink, "bold", "centre", button.w - 22)
    canvas.add(skip.element(button, TOUCH / 2))
