"""The table's status line and toolbar."""

from game.engine.phrases import say
from game.player.saves import Game
from game.ui.render.geometry import Box
from game.ui.scenes.table.commands import Commands
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import Button


def deal_label(game: Game) -> str:
    """A daily deal's number stays hidden until it is won."""
    if game.day and not game.session.won:
        return formats.short_day(game.day)
    return say("#{deal}", deal=game.session.deal)


def game_title(game: Game) -> str:
    rules = game.session.rules
    if game.day:
        return say("Daily {game}", game=rules.short_title)
    return " · ".join(filter(None, (rules.family, rules.variant)))


def paint_status(canvas: Canvas, box: Box, title: str, variant: str, deal: str, figures: list[str]) -> None:
    """One line where there is room, else a stack of short ones."""
    theme, heading = canvas.theme, f"{title} · {deal}"
    if box.w > 200:
        size, x = 14 if box.w < 500 else 16, box.right
        for figure in reversed(figures):
            canvas.text(figure, x, box.cy, size, theme.ink, "bold", "right")
            x -= canvas.measure(figure, size, "bold") + 12
        is_too_long = variant and canvas.measure(heading, size - 1) > x - box.x
        words = f"{variant} · {deal}" if is_too_long else heading
        canvas.text(words, box.x, box.cy, size, theme.muted, within=x - box.x)
    else:
        lines = [*([variant] if variant else []), deal, *(["   ".join(figures)] if figures else [])]
        for number, line in enumerate(reversed(lines)):
            colour = theme.ink if figures and not number else theme.muted
            canvas.text(line, box.cx, box.bottom - 9 - 18 * number, 14, colour, "bold", "centre", box.w + 6)
    canvas.describe("heading", heading, box, "title")
    if figures:
        canvas.describe("text", ", ".join(figures), box, "figures")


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
