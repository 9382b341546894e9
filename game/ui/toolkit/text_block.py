"""A label and its notes, one under another: measured first, so that their box can be made to fit."""

from math import inf
from typing import NamedTuple

from game.ui.render.art.surfaces import Colour
from game.ui.render.art.text import Face
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import Align, Canvas

_PITCH = 1.25  # of the em size
_SLIGHTLY_MORE = 1.15  # a label that is no wider than this is set smaller, and stays on one line


class Words(NamedTuple):
    text: str
    size: float
    colour: Colour
    face: Face = "body"
    wraps: bool = False  # at the usual size too, where a label is otherwise made to fit one line


class TextBlock:
    def __init__(self, canvas: Canvas, width: float, *parts: Words, tallest: float = inf) -> None:
        """Enlarged text wraps, and is enlarged less if it would be taller than `tallest`."""
        self._room = width
        for self._canvas in canvas.ever_smaller():
            self._lines = [line for part in parts if part.text for line in self._broken(part)]
            self.height = sum(line.size for line in self._lines) * _PITCH
            if self.height <= tallest:
                break
        self._canvas = canvas.up_to(1)  # the lines have their final sizes

    @property
    def width(self) -> float:
        widths = (self._canvas.measure(line.text, line.size, line.face) for line in self._lines)
        return min(max(widths, default=0), self._room)

    def paint(self, box: Box, align: Align = "left") -> None:
        """Half way down the box."""
        x = {"left": box.x, "centre": box.cx, "right": box.right}[align]
        y = box.cy - self.height / 2
        for text, size, colour, face, _ in self._lines:
            self._canvas.text(text, x, y + size * _PITCH / 2, size, colour, face, align, self._room)
            y += size * _PITCH

    def _broken(self, part: Words) -> list[Words]:
        canvas = self._canvas
        text, size, _, face, wraps = part
        if wraps or (canvas.is_enlarged and canvas.measure(text, size, face) > self._room * _SLIGHTLY_MORE):
            lines, size = canvas.wrapped(text, size, self._room, face)
            return [part._replace(text=line, size=size) for line in lines]
        return [part._replace(size=canvas.sized(size))]
