"""A game from its deal to its end: a thick line while it could be won, and a thin one once it was lost."""

from collections.abc import Iterable

from game.ui.render.art.palettes import visible
from game.ui.render.art.surfaces import Colour, translucent
from game.ui.render.art.themes import Theme
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import Canvas

_WINNABLE, _LOST = (126, 226, 168), (255, 138, 122)
_KNOB = 9


def verdict_colour(theme: Theme, loses: bool) -> Colour:
    return visible(_LOST if loses else _WINNABLE, theme.sheet)


def index_at(box: Box, x: float, last: int) -> int:
    return round((x - box.x - _KNOB) / (box.w - 2 * _KNOB) * last)


def paint_timeline(
    canvas: Canvas, box: Box, last: int, index: int, won: int, lost: int, risks: Iterable[int]
) -> None:
    """It could be won up to `won`, and not from `lost` on. At the `risks` another move would have lost."""
    theme, y = canvas.theme, box.y + 15
    red = verdict_colour(theme, loses=True)
    green = verdict_colour(theme, loses=False)

    def x_of(at: float) -> float:
        return box.x + _KNOB + (box.w - 2 * _KNOB) * (at / last if last else 1)

    def line(start: float, end: float, thickness: float) -> Box:
        return Box(start - 4, y - thickness / 2, end - start + 8, thickness)

    canvas.panel(line(box.x + _KNOB, x_of(last), 3), translucent(theme.ink, 70), 1.5)
    if lost <= last:
        canvas.panel(line(x_of(lost) if lost else box.x + _KNOB, x_of(last), 3), red, 1.5)
    if won >= 0:
        canvas.panel(line(box.x + _KNOB, x_of(won), 8), green, 4)
    for x in {round(x_of(risk) / 3) * 3 for risk in risks}:
        canvas.panel(Box(x - 1, y - 11, 2, 6), red, 1)
    knob = Box(x_of(index), y, 0, 0).grown(_KNOB, _KNOB)
    canvas.panel(knob, theme.ink, _KNOB, theme.sheet, 2)
