"""The panel that states a game's goal the first time that it is opened. It takes no move away."""

from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import LINE_HEIGHT, Action, Canvas
from game.ui.toolkit.widgets import TOUCH, Button

_PAD, _SIZE, _BUTTON = 14, 15, 104
_ONE_ROW = 490  # from this width the buttons stand beside the words


class Welcome(NamedTuple):
    words: str
    more: Button  # leads to the guided game, or the rules
    dismiss: Action

    def box(self, canvas: Canvas, floor: Box) -> Box:
        floor = floor.narrowed(680 if floor.w >= _ONE_ROW else 420)
        words = len(canvas.lines(self.words, _SIZE, _words_width(floor))) * _SIZE * LINE_HEIGHT
        height = max(words + 4, TOUCH) + 16 if floor.w >= _ONE_ROW else words + TOUCH + 28
        return Box(floor.x, floor.bottom - height, floor.w, height)

    def paint(self, canvas: Canvas, box: Box) -> None:
        theme, words = canvas.theme, Box(box.x + _PAD, box.y + 11, _words_width(box), 0)
        canvas.panel(box, theme.sheet, 20, theme.accent, 1.5)
        height = canvas.paragraph(self.words, words, _SIZE, theme.ink)
        canvas.describe("text", self.words, words._replace(h=height), "goal")
        if box.w >= _ONE_ROW:
            row = Box(words.right + 8, box.cy - TOUCH / 2, 2 * _BUTTON + 6, TOUCH)
        else:
            row = Box(box.x + 8, box.bottom - 8 - TOUCH, box.w - 16, TOUCH)
        for cell, button in zip(
            row.across(2, 6), (self.more, Button("got-it", say("Got it"), self.dismiss)), strict=True
        ):
            widgets.pill(canvas, cell, button)


def _words_width(box: Box) -> float:
    return box.w - _PAD - (2 * _BUTTON + 22 if box.w >= _ONE_ROW else _PAD)
