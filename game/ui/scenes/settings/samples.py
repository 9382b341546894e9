"""The pictures on Settings' tiles, drawn with the game's own art."""

from game.ui.render.art.cards import CLASSIC, LARGE_PRINT
from game.ui.render.geometry import Box, View
from game.ui.render.look import Size
from game.ui.toolkit.canvas import Canvas

_SMALL = Size.of_width(33)
_PAD, _GAP = 7, 4


def paint_table(canvas: Canvas, box: Box, theme: str) -> None:
    canvas.panel(box, canvas.look.themes[theme].lit, 14, (255, 255, 255, 60))
    card = {"green": "AC", "blue": "KS", "wine": "QH"}.get(theme, "JD")
    canvas.card(card, box.cx - _SMALL.w / 2, box.cy - _SMALL.h / 2, _SMALL)


def paint_back(canvas: Canvas, box: Box, back: str) -> None:
    canvas.panel(box, canvas.theme.panel, 14)
    canvas.back(back, box.cx - _SMALL.w / 2, box.cy - _SMALL.h / 2, _SMALL)


def faces_height(view: View, tile_width: float) -> float:
    return _sample_size(view, tile_width).h + 20


def paint_faces(canvas: Canvas, box: Box, faces: str) -> None:
    """Two cards as this screen's table would have them. With no `faces`, it is one card in each style."""
    canvas.panel(box, canvas.theme.panel, 14)
    size = _sample_size(canvas.view, box.w)
    real = _table_card(canvas.view)
    pair = (("7D", faces), ("QC", faces)) if faces else (("7D", CLASSIC), ("7D", LARGE_PRINT))
    for x, (card, style) in zip((box.cx - size.w - _GAP / 2, box.cx + _GAP / 2), pair, strict=True):
        canvas.items.append(canvas.look.sample(card, style, size, real.w, x, box.cy - size.h / 2))


def _table_card(view: View) -> Size:
    """About the size of Klondike's cards."""
    return Size.of_width(min(view.safe.w / 7.6, view.safe.h / (5.7 if view.is_short else 6.6)))


def _sample_size(view: View, tile_width: float) -> Size:
    real = _table_card(view)
    scale = min((tile_width - 2 * _PAD - _GAP) / 2 / real.w, 1)
    return Size(*(length * scale for length in real))
