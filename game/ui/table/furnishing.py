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


def lit_boxes(plan: Plan, spots: dict[Card, Spot], position: Position, move: Move) -> list[Box]:
    """What to tap for a move, and then where that goes."""
    if move == DRAW:
        return [plan.stock]
    run = position.run(move.card)
    return [spots[run[0]].box.union(spots[run[-1]].box), _landing(plan, spots, position, *move)]


def light_move(canvas: Canvas, plan: Plan, spots: dict[Card, Spot], position: Position, move: Move) -> None:
    if move != DRAW:
        light_targets(canvas, plan, spots, position, move.card, [move.target])
    radius = canvas.look.radius(plan.large_card if move == DRAW else spots[move.card].size)
    canvas.glow(lit_boxes(plan, spots, position, move)[0], radius, canvas.theme.accent)


def light_targets(
    canvas: Canvas, plan: Plan, spots: dict[Card, Spot], position: Position, card: Card, piles: Iterable[Pile]
) -> None:
    for pile in piles:
        box = _landing(plan, spots, position, card, pile)
        canvas.glow(box, canvas.look.radius(plan.card), (140, 235, 255))


def _landing(plan: Plan, spots: dict[Card, Spot], position: Position, card: Card, pile: Pile) -> Box:
    end = position.column(pile).up[-1:] if pile != FOUNDATION else ()
    return spots[end[0]].box if end else plan.slot(pile, card[1])


def paint_reason(canvas: Canvas, floor: Box, reason: str, lit: list[Box]) -> Box:
    """At the foot of the floor, moved aside or up if it would hide the lights. Gives the floor left."""
    theme, size = canvas.theme, 14 if floor.w < 700 else 17
    height, width = size * 2.5, canvas.measure(reason, size, "bold") + 32
    foot = Box(floor.x, floor.bottom - height, floor.w, height).narrowed(width)
    places = (foot, foot._replace(x=floor.x), foot._replace(x=floor.right - foot.w), foot._replace(y=floor.y))
    box = min(places, key=lambda place: sum(map(place.overlap, lit)))
    canvas.panel(box, theme.sheet, height / 2, theme.accent, 1.5)
    canvas.text(reason, box.cx, box.cy, size, theme.ink, "bold", "centre", box.w - 20)
    canvas.describe("text", reason, box, "reason")
    return floor._replace(h=floor.h - height - 6) if box.y == foot.y else floor
