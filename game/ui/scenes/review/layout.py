"""Fits Review to a view: the board, and a panel under it or beside it. The finding changes neither."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.player.settings import Settings
from game.ui.board import fitting
from game.ui.board.layout import Places
from game.ui.render.geometry import Box, View
from game.ui.toolkit.widgets import TOUCH

HEADER = 46
_PAD, _GAP = 12, 6
_FOUR_ROWS = 250  # the least height of a panel with a row for each kind of control
_LABEL = 12  # the size of the timeline's


class ReviewLayout(NamedTuple):
    places: Places
    caption: Box  # names the move that is on show
    panel: Box
    header: Box
    words: Box  # what is left for the finding; it may be too little
    timeline: Box
    steps: tuple[Box, Box, Box]  # back, play, on
    choices: Box  # the two moves
    try_again: Box

    @property
    def floor(self) -> Box:
        """The columns' part of the felt."""
        return self.places.columns[0].union(self.places.columns[-1])


def lay_out_review(view: View, rules: Rules, settings: Settings) -> ReviewLayout:
    safe = view.safe
    sizes = fitting.PrintSize.of(view, settings.faces)
    more = view.text_scale - 1
    if safe.w > safe.h * 1.1:
        width = min(max(safe.w * (0.33 + 0.1 * more), 204), 330 + 100 * more)
        height = min(safe.h - 12, 430)
        panel = Box(safe.right - width - 6, safe.cy - height / 2, width, height)
        area = safe._replace(w=panel.x - safe.x)
    else:
        height = 162 if safe.h < 570 else 240 if safe.h < 720 else 286
        if more and safe.h >= 500:
            height = max(height, _FOUR_ROWS + _LABEL * more)
        panel = Box(safe.x + 6, safe.bottom - height - 6, safe.w - 12, height).narrowed(560)
        area = safe._replace(h=panel.y - safe.y)
    beside = view.is_short and area.w > area.h * 1.25
    caption = area.grown(-8, 0)._replace(h=28 + 14 * more)
    if beside:
        fit = fitting.beside(area._replace(y=caption.bottom - 6, h=area.h - caption.h + 6), rules, sizes)
    else:
        fit = fitting.in_a_row(area, rules, sizes)
        caption = fit.status
    places = fitting.mirrored(fit, area).places if settings.left_handed else fit.places
    is_narrow = panel.w < 300 or panel.h > 290 or (more > 0 and panel.h >= _FOUR_ROWS)
    return _in_panel(places, caption, panel, is_narrow, _LABEL * more)


def _in_panel(places: Places, caption: Box, panel: Box, is_narrow: bool, growth: float) -> ReviewLayout:
    inner = panel.grown(-_PAD, 0)
    header = inner._replace(h=HEADER)
    last = Box(inner.x, inner.bottom - TOUCH - 10, inner.w, TOUCH)
    rows = [last.moved(0, -(TOUCH + _GAP) * number) for number in range(4)]
    if is_narrow:
        try_again, choices, buttons, timeline = rows
        back, play, on = (cell.narrowed(TOUCH) for cell in buttons.narrowed(180).across(3))
        timeline = timeline._replace(y=timeline.y + _GAP - growth, h=TOUCH + growth)
    else:
        width = last.w * 0.34
        choices = last._replace(w=last.w - width - _GAP)
        try_again = last._replace(x=last.right - width, w=width)
        row = rows[1]
        play = row._replace(w=TOUCH)
        back = row._replace(x=row.right - 2 * TOUCH - 2, w=TOUCH)
        on = row._replace(x=row.right - TOUCH, w=TOUCH)
        timeline = row._replace(x=play.right + 4, w=back.x - play.right - 8)
    words = Box(inner.x + 2, header.bottom - 1, inner.w - 4, timeline.y - header.bottom + 1)
    return ReviewLayout(places, caption, panel, header, words, timeline, (back, play, on), choices, try_again)
