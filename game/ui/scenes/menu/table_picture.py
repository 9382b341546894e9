"""A game's table in miniature: a real deal, after the first tap on its stock."""

from functools import cache

from game.engine.moves import DRAW
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.layout import FAN_SHARE, FOUNDATION_ORDER
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.services.manual import cover
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Canvas

TALLNESS = 0.66  # the height that it can use, in its widths
_PITCH, _BACK, _ROW_GAP = 1.08, 0.17, 0.28  # in cards' widths


def paint_table_picture(canvas: Canvas, box: Box, rules: Rules) -> None:
    canvas = canvas.up_to(1)
    position = _position(rules)
    room = box.grown(-7, -7)
    canvas.panel(box, canvas.theme.lit, 13)
    depth = max(len(column.down) * _BACK + 0.7 * (len(column.up) - 1) for column in position.columns)
    span = len(position.columns) * _PITCH - (_PITCH - 1)
    size = Size.of_width(min(room.w / span, room.h / (3 + _ROW_GAP + depth)))
    left, top = room.cx - span * size.w / 2, room.cy - size.h - (_ROW_GAP + depth) * size.w / 2
    xs = [left + index * _PITCH * size.w for index in range(len(position.columns))]
    if position.stock:
        canvas.card(None, left, top, size)
    for x, _ in zip(xs, position.cells, strict=False):
        canvas.slot(x, top, size)
    for index, card in enumerate(position.waste, 1):
        x = xs[1] + (index - 1) * FAN_SHARE * size.w
        canvas.card(card, x, top, size, "side" if index < len(position.waste) else "")
    if rules.mechanics.has_foundations:
        for x, suit in zip(xs[-4:], FOUNDATION_ORDER, strict=False):
            canvas.slot(x, top, size, suit)
    for x, column in zip(xs, position.columns, strict=True):
        y = top + size.h + _ROW_GAP * size.w
        for _ in column.down:
            canvas.card(None, x, y, size, "top")
            y += _BACK * size.w
        for card in column.up:
            canvas.card(card, x, y, size, "" if card == column.up[-1] else "top")
            y += size.strip
    if rules.scoring.keeps_total and room.bottom - top - 2 * size.h > 24:
        points = formats.number(rules.scoring.opening)
        canvas.text(points, left, room.bottom - 6, 16, canvas.theme.accent, "title")


@cache
def _position(rules: Rules) -> Position:
    position = rules.deal(cover(rules).deal)
    return rules.play(position, DRAW) if position.stock else position
