"""What the table offers unasked: Finish, the ways out of a dead end, and what comes after a win."""

from typing import TYPE_CHECKING

from game.engine.cards import Card
from game.ui import widgets
from game.ui.canvas import Action, Canvas, Element
from game.ui.geometry import Box
from game.ui.table.advice import DEAD_END
from game.ui.table.layout import Spot
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.scenes.table import Table


def make_offer(table: "Table", canvas: Canvas, spots: dict[Card, Spot]) -> tuple[Box, Button | None]:
    """Gives the floor that is left above the offer, and a button for the toolbar if there was no room."""
    floor, session = table.plan.floor, table.session
    if session.can_finish:
        button = Button("Finish", table.finish, "fast-forward", primary=True)
    elif session.won and not table.animator.busy:
        button = Button("Result", table.show_win, "trophy", primary=True)
    elif table.advice.warning:
        return floor._replace(h=floor.h - _ways_out(table, canvas, floor) - 8), None
    else:
        return floor, None
    box = Box(floor.x, floor.bottom - 56, floor.w, 52).narrowed(190)
    if any(box.overlap(spot.box) for spot in spots.values()):
        return floor, button
    widgets.pill(canvas, box, button)
    return floor._replace(h=floor.h - 64), None


def _ways_out(table: "Table", canvas: Canvas, floor: Box) -> float:
    theme, box = canvas.theme, Box(floor.x, floor.bottom - 102, floor.w, 102).narrowed(400)
    canvas.panel(box, theme.sheet, 20, theme.accent, 1.5)
    warning = table.advice.warning
    canvas.text(warning, box.x + 16, box.y + 25, 16, theme.ink, "bold", within=box.w - 62)
    canvas.describe("text", warning, Box(box.x, box.y, box.w - 48, 48))
    buttons = (
        Button("Undo", table.undo, disabled=not table.session.can_undo, name="Undo the last move"),
        Button("Way back", table.ask_rescue, name="Find the way back")
        if warning == DEAD_END
        else Button("Rescue", table.ask_rescue, name="Ask Rescue"),
        Button("New deal", table.choose_new_game),
    )
    for cell, button in zip(Box(box.x + 10, box.y + 48, box.w - 20, 44).across(3, 6), buttons, strict=True):
        widgets.pill(canvas, cell, button)
    widgets.round_button(
        canvas, box.right - 26, box.y + 24, Button("Close", table.advice.dismiss, "x"), False
    )
    return box.h


def cheer(canvas: Canvas, middle: Box, skip: Action) -> None:
    """In the middle of the celebration."""
    size = min(middle.w / 4, 72)
    canvas.text("You won", middle.cx, middle.cy - 6, size, canvas.theme.accent, "title", "centre")
    canvas.describe("heading", "You won", middle, "title")
    canvas.add(Element("button:Skip", "button", "Skip", middle, skip, middle.w / 2))
