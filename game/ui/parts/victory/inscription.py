"""What stands in the middle of a celebration."""

from typing import NamedTuple

from game.engine.phrases import say
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import Canvas


class Inscription(NamedTuple):
    time: str = ""
    honour: str = ""  # such as a personal best
    icon: str = "star"


def paint_inscription(canvas: Canvas, disc: Box, words: Inscription) -> None:
    """Its size follows the disc's. The panel tells the same at the size of text that the player wants."""
    canvas = canvas.up_to(1)
    theme, side = canvas.theme, disc.w
    shows_honour = words.honour and side >= 128
    y = disc.cy - side * ((0.1 if words.time else 0) + (0.07 if shows_honour else 0))
    canvas.text(say("You won"), disc.cx, y, side * 0.23, theme.accent, "title", "centre", side * 0.76)
    canvas.text(words.time, disc.cx, y + side * 0.21, max(side * 0.16, 12), theme.ink, "title", "centre")
    if shows_honour:
        size = max(side * 0.068, 12)
        room = min(canvas.measure(words.honour, size, "bold"), side * 0.82 - size * 2.6)
        width = room + size * 2.6
        badge = Box(disc.cx - width / 2, y + side * 0.33, width, size * 1.85)
        canvas.panel(badge, theme.accent, badge.h / 2)
        canvas.icon(words.icon, badge.x + size * 1.1, badge.cy, size * 1.05, theme.on_accent)
        canvas.text(
            words.honour, badge.x + size * 1.85, badge.cy, size, theme.on_accent, "bold", within=room + 1
        )
        canvas.describe("text", words.honour, badge, "honour")
