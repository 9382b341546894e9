"""What the table offers over its felt: Finish, and Hint's reason."""

from collections.abc import Iterable

from game.ui.board.board import Board
from game.ui.render.geometry import Box
from game.ui.scenes.table.clear_places import NEVER, Obstacle, clearest_place, obstacles_of
from game.ui.scenes.table.layout import TableLayout
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import Button

_EXTRA_HEIGHT = 3.4  # Hint's reason grows taller where that brings it this many times as much nearer
_MOST_COVERED = 0.22  # of the felt's height, by an enlarged reason


def offer_button(canvas: Canvas, floor: Box, button: Button, cards: Iterable[Box]) -> Box | None:
    """Gives the floor that is left above it, or None if it would hide a card, and so was not painted."""
    box = Box(floor.x, floor.bottom - 56, floor.w, 52).narrowed(190 + 5 * canvas.growth(16))
    if any(map(box.overlap, cards)):
        return None
    widgets.pill(canvas, box, button)
    return floor._replace(h=floor.h - 64)


def paint_reason(canvas: Canvas, layout: TableLayout, board: Board, reason: str, taken: list[Box]) -> None:
    """As near to the lit move as it can be, and on neither end of it, nor on what is `taken`."""
    theme = canvas.theme
    size = 14 if layout.floor.w < 700 else 16
    felt = layout.felt
    ends = board.lit_boxes() + board.ghost_landings()
    obstacles = [Obstacle(box.grown(4, 4), NEVER) for box in [*ends, *taken]]
    obstacles += [*obstacles_of(board.spots), Obstacle(layout.status, NEVER)]
    x, y = (ends[0].cx + ends[-1].cx) / 2, (ends[0].cy + ends[-1].cy) / 2
    places = []
    for room in (felt.w - 28, min(canvas.measure(reason, size, "bold") / 2 + 30, felt.w - 28)):
        block = TextBlock(
            canvas, room, Words(reason, size, theme.ink, "bold", True), tallest=felt.h * _MOST_COVERED
        )
        wanted = Box(x, y, 0, block.height + 16).grown(block.width / 2 + 14, 0)
        cost, box = clearest_place(wanted, felt, obstacles)
        places.append((cost + block.height * _EXTRA_HEIGHT, box, block))
    _, box, block = min(places, key=lambda place: place[0])
    canvas.panel(box, theme.sheet, 17, theme.accent, 1.5)
    block.paint(box, "centre")
    canvas.describe("text", reason, box, "reason")
