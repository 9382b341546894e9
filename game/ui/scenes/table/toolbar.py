"""The table's toolbar."""

from game.ui.render.geometry import Box
from game.ui.scenes.table.commands import Commands
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button


def paint_toolbar(
    canvas: Canvas,
    box: Box,
    commands: Commands,
    offered: Button | None,
    *,
    won: bool,
    can_undo: bool,
    can_redo: bool,
    left_handed: bool,
) -> None:
    """`offered` takes Rescue's place."""
    buttons = [
        Button("menu", "Menu", commands.menu, "menu"),
        offered or Button("rescue", "Rescue", commands.rescue, "life-buoy", disabled=won),
        Button("hint", "Hint", commands.hint, "lightbulb", disabled=won),
        Button("redo", "Redo", commands.redo, "redo-2", disabled=not can_redo),
        Button("undo", "Undo", commands.undo, "undo-2", disabled=not can_undo),
    ]
    widgets.toolbar(canvas, box, buttons[::-1] if left_handed and box.w > box.h else buttons)
