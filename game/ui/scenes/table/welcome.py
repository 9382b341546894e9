"""The panel that states a game's goal the first time that it is opened. It takes no move away."""

from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Callback, Canvas
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

_PAD, _SIZE, _GAP = 14, 15, 6
_ROW = TOUCH + 2 * (104 + _GAP)  # the buttons' width, where they stand beside the words
_ONE_ROW = 520  # from this width they do
_MOST_COVERED = 0.66  # of the floor, by enlarged text


class Welcome(NamedTuple):
    words: str
    more: Button  # leads to the guided game, or the rules
    dismiss: Callback
    large_print: Button

    def box(self, canvas: Canvas, floor: Box) -> Box:
        is_one_row = _is_one_row(canvas, floor)
        floor = floor.narrowed((720 if is_one_row else 420) * canvas.text_scale)
        around = 20 if is_one_row else TOUCH + 30
        words = self._block(canvas, floor, floor.h * _MOST_COVERED - around).height
        height = max(words + around, TOUCH + 16)
        return Box(floor.x, floor.bottom - height, floor.w, height)

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, canvas.theme.sheet, 20, canvas.theme.accent, 1.5)
        words = box.grown(-_PAD, -10)
        if _is_one_row(canvas, box):
            width = _ROW * canvas.text_scale
            row = Box(box.right - 8 - width, box.cy - TOUCH / 2, width, TOUCH)
        else:
            row = Box(box.x + 8, box.bottom - 8 - TOUCH, box.w - 16, TOUCH)
            words = words._replace(h=words.h - TOUCH - 10)
        block = self._block(canvas, box, words.h + 0.1)
        block.paint(words)
        canvas.describe("text", self.words, words._replace(w=block.width), "goal")
        widgets.large_print_button(canvas, row.x + TOUCH / 2, row.cy, self.large_print)
        buttons = self.more, Button("got-it", say("Got it"), self.dismiss)
        row = row._replace(x=row.x + TOUCH + _GAP, w=row.w - TOUCH - _GAP)
        for cell, button in zip(row.across(2, _GAP), buttons, strict=True):
            widgets.pill(canvas, cell, button)

    def _block(self, canvas: Canvas, box: Box, tallest: float) -> TextBlock:
        width = box.w - _PAD - (_ROW * canvas.text_scale + 16 if _is_one_row(canvas, box) else _PAD)
        return TextBlock(
            canvas, width, Words(self.words, _SIZE, canvas.theme.ink, wraps=True), tallest=tallest
        )


def _is_one_row(canvas: Canvas, box: Box) -> bool:
    return box.w >= _ONE_ROW * canvas.text_scale
