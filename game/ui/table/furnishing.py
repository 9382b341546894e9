"""Paints all of a table but its cards: places, counts, lights and the status line."""

from collections.abc import Iterable

from game.engine.cards import Card
from game.engine.moves import DRAW, FOUNDATION, Move, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.layout import FOUNDATION_ORDER, Plan, Spot


def paint_places(canvas: Canvas, plan: Plan, rules: Rules, turns_over: bool) -> None:
    canvas.slot(plan.stock.x, plan.stock.y, plan.large_card, "redeal" if turns_over else "spent")
    for suit, box in zip(FOUNDATION_ORDER, plan.foundations, strict=False):
        canvas.slot(box.x, box.y, plan.card, suit)
    kings_only = rules.gap_refusal("AS") is not None
    for box in plan.columns:
        canvas.slot(box.x, box.y, plan.card, "K" if kings_only else "")


def paint_count(canvas: Canvas, stock: Box, count: int) -> None:
    size = max(13, stock.w * 0.17)
    badge = Box(stock.cx, stock.cy, 0, 0).grown(size * 1.05, size * 0.8)
    canvas.panel(badge, (10, 14, 24, 215), size)
    canvas.text(str(count), badge.cx, badge.cy, size, (255, 255, 255), "bold", "centre")


def paint_status(canvas: Canvas, box: Box, title: str, variant: str, deal: str, figures: list[str]) -> None:
    """One line where there is room, else a stack of short ones."""
    theme = canvas.theme
    if box.w > 200:
        size, x = 14 if box.w < 500 else 16, box.right
        for figure in reversed(figures):
            canvas.text(figure, x, box.cy, size, theme.ink, "bold", "right")
            x -= canvas.measure(figure, size, "bold") + 12
        words = f"{title} · {deal}"
        if variant and canvas.measure(words, size - 1) > x - box.x:
            words = f"{variant} · {deal}"
        canvas.text(words, box.x, box.cy, size, theme.muted, within=x - box.x)
    else:
        lines = [*([variant] if variant else []), deal, *(["   ".join(figures)] if figures else [])]
        for number, line in enumerate(reversed(lines)):
            colour = theme.ink if figures and not number else theme.muted
            canvas.text(line, box.cx, box.bottom - 9 - 18 * number, 14, colour, "bold", "centre", box.w + 6)


def light_move(canvas: Canvas, plan: Plan, spots: dict[Card, Spot], position: Position, move: Move) -> None:
    if move == DRAW:
        canvas.glow(plan.stock, canvas.look.radius(plan.large_card), canvas.theme.accent)
        return
    run = position.run(move.card)
    box = spots[run[0]].box.union(spots[run[-1]].box)
    light_targets(canvas, plan, spots, position, move.card, [move.target])
    canvas.glow(box, canvas.look.radius(spots[move.card].size), canvas.theme.accent)


def light_targets(
    canvas: Canvas, plan: Plan, spots: dict[Card, Spot], position: Position, card: Card, piles: Iterable[Pile]
) -> None:
    for pile in piles:
        end = position.column(pile).up[-1:] if pile != FOUNDATION else ()
        box = spots[end[0]].box if end else plan.slot(pile, card[1])
        canvas.glow(box, canvas.look.radius(plan.card), (140, 235, 255))
