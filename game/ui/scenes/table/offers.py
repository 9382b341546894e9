"""What stands on the table's floor: Finish, the ways out of a dead end, and Hint's reason.

Each is painted at the foot of the floor, and gives the floor that is left above it.
"""

from collections.abc import Iterable

from game.ui.render.geometry import Box
from game.ui.scenes.table.advice import Stuck
from game.ui.scenes.table.commands import Commands
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button


def offer_button(canvas: Canvas, floor: Box, button: Button, cards: Iterable[Box]) -> Box | None:
    """None if it would hide a card, and so was not painted."""
    box = Box(floor.x, floor.bottom - 56, floor.w, 52).narrowed(190)
    if any(map(box.overlap, cards)):
        return None
    widgets.pill(canvas, box, button)
    return floor._replace(h=floor.h - 64)


def offer_ways_out(canvas: Canvas, floor: Box, stuck: Stuck, commands: Commands, can_undo: bool) -> Box:
    theme, box = canvas.theme, Box(floor.x, floor.bottom - 102, floor.w, 102).narrowed(400)
    canvas.panel(box, theme.sheet, 20, theme.accent, 1.5)
    canvas.text(stuck.value, box.x + 16, box.y + 25, 16, theme.ink, "bold", within=box.w - 62)
    canvas.describe("text", stuck.value, Box(box.x, box.y, box.w - 48, 48))
    is_dead_end = stuck is not Stuck.NO_HINT
    buttons = (
        Button("stuck-undo", "Undo", commands.undo, disabled=not can_undo, name="Undo the last move"),
        Button("stuck-way-back", "Way back", commands.rescue, name="Find the way back")
        if is_dead_end
        else Button("stuck-rescue", "Rescue", commands.rescue, name="Ask Rescue"),
        *[Button("stuck-review", "Review", commands.review, name="Review the game")] * is_dead_end,
        Button("stuck-new-deal", "New deal", commands.new_game),
    )
    widths = [canvas.measure(button.label, 14, "bold") for button in buttons]
    cells = Box(box.x + 8, box.y + 50, box.w - 16, 44).shared(widths, 16, 4)
    for cell, button in zip(cells, buttons, strict=True):
        widgets.pill(canvas, cell, button)
    close = Button("stuck-close", "Close", commands.dismiss_advice, "x")
    widgets.round_button(canvas, box.right - 26, box.y + 24, close, filled=False)
    return floor._replace(h=floor.h - box.h - 8)


def paint_reason(canvas: Canvas, floor: Box, reason: str, lit: list[Box]) -> Box:
    """It moves aside, or to the top, if it would hide the lights."""
    theme, size = canvas.theme, 14 if floor.w < 700 else 17
    height, width = size * 2.5, canvas.measure(reason, size, "bold") + 32
    foot = Box(floor.x, floor.bottom - height, floor.w, height).narrowed(width)
    places = (foot, foot._replace(x=floor.x), foot._replace(x=floor.right - foot.w), foot._replace(y=floor.y))
    box = min(places, key=lambda place: sum(map(place.overlap, lit)))
    canvas.panel(box, theme.sheet, height / 2, theme.accent, 1.5)
    canvas.text(reason, box.cx, box.cy, size, theme.ink, "bold", "centre", box.w - 20)
    canvas.describe("text", reason, box, "reason")
    return floor._replace(h=floor.h - height - 6) if box.y == foot.y else floor
