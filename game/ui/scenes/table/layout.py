"""Fits a table to a view: the toolbar at the foot or the side, and the board in the rest."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.player.settings import Settings
from game.ui.board import fitting
from game.ui.board.layout import Places
from game.ui.render.geometry import Box, View
from game.ui.toolkit.widgets import BAR

_SIDE_BAR = 62


class TableLayout(NamedTuple):
    places: Places  # the board's
    viewer: Box | None  # the button that shows all of the waste
    status: Box
    floor: Box  # notices and offers stand on the foot of this
    felt: Box  # all but the toolbar
    toolbar: Box


def lay_out_table(view: View, rules: Rules, settings: Settings) -> TableLayout:
    safe = view.safe
    if safe.w > max(safe.h * 1.1, 350):
        length = min(safe.h - 12, 480)
        toolbar = Box(safe.right - _SIDE_BAR - 6, safe.cy - length / 2, _SIDE_BAR, length)
        area = Box(safe.x, safe.y, toolbar.x - safe.x, safe.h)
    else:
        toolbar = Box(safe.x + 8, safe.bottom - BAR - 6, safe.w - 16, BAR).narrowed(568)
        area = Box(safe.x, safe.y, safe.w, toolbar.y - safe.y)
    arrange = fitting.beside if view.is_short and safe.w >= 440 else fitting.in_a_row
    fit = arrange(area, rules, settings.stock_at_bottom)
    if settings.left_handed:
        return TableLayout(*fitting.mirrored(fit, safe), toolbar.flipped(safe))
    return TableLayout(*fit, toolbar)
