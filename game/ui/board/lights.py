"""Paints all of a board but its cards: the places, the stock's count, and the lights."""

from collections.abc import Container, Iterable

from game.engine.cards import KING, Card, suit
from game.engine.moves import CELL, CELLS, COLUMNS, DRAW, FOUNDATION, STOCK, WASTE, Move, Pile
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.refusals import gaps_to_fill
from game.ui.board.layout import FOUNDATION_ORDER, Places, Spot
from game.ui.render.art.palettes import readable, visible
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.toolkit.canvas import Canvas

TARGET_LIGHT = (140, 235, 255)
_NAMED_LIGHT = (226, 160, 255)
_REFUSAL_LIGHT = (255, 96, 84)
_LIFTED = 0.7  # of a card's size
_BADGE = (10, 14, 24)
_TRAY = (0, 0, 0, 56)
_BADGE_MARGIN = 3  # within the stock's edge, along which lights and the focus ring run


def paint_places(canvas: Canvas, places: Places, turns_over: bool) -> None:
    for tray in places.trays:
        canvas.panel(tray, _TRAY, 12)
    for pile in places.piles:
        if pile == FOUNDATION and not places.game.has_foundations:
            # Where finished runs overlap, only the first has its place marked.
            is_fan = places.foundations[0].overlap(places.foundations[1])
            for box in places.foundations[: 1 if is_fan else None]:
                canvas.slot(*box.corner, places.card)
        elif pile == FOUNDATION:
            for each in FOUNDATION_ORDER:
                canvas.slot(*places.slot(pile, each).corner, places.card, each)
        elif pile == CELL:
            for cell in places.cells:
                canvas.slot(*cell.corner, places.card)
        elif not places.marked:
            canvas.slot(*places.slot(pile).corner, places.card)
        elif pile == STOCK:
            canvas.slot(*places.stock.corner, places.large_card, "redeal" if turns_over else "spent")
        elif pile != WASTE:
            canvas.slot(*places.slot(pile).corner, places.card, places.game.gap)


def paint_gap_limits(canvas: Canvas, places: Places, position: Position) -> None:
    """An empty column takes a shorter run than a card does, since it is no help in filling itself."""
    for pile in places.piles:
        if pile in COLUMNS and not position.end_of(pile):
            slot = places.slot(pile)
            most = min(places.game.longest_run(position, into_a_gap=True), KING)
            # Translators: in an empty column, the most cards that it takes at once. It has a card's width.
            words = say("max {count}", count=most)
            canvas.up_to(1).text(
                words,
                slot.cx,
                slot.cy,
                max(12, slot.w * 0.24),
                canvas.theme.muted,
                align="centre",
                within=slot.w,
            )


def paint_count(canvas: Canvas, stock: Box, count: int) -> None:
    """At the stock's foot, clear of the back's medallion."""
    size = canvas.up_to(1.5).sized(max(13, stock.w * 0.15))
    canvas = canvas.up_to(1)
    badge = Box(stock.cx, stock.bottom - _BADGE_MARGIN - size * 0.68, 0, 0).grown(size * 1.05, size * 0.68)
    canvas.panel(badge, _BADGE, size, canvas.theme.muted)
    canvas.text(str(count), badge.cx, badge.cy, size, (255, 255, 255), "bold", "centre")


def paint_redeals(canvas: Canvas, stock: Box, left: int) -> None:
    """At the stock's head, with the sign that turns the waste over."""
    size = canvas.up_to(1.3).sized(max(13, stock.w * 0.15))
    canvas = canvas.up_to(1)
    badge = Box(stock.cx, stock.y + _BADGE_MARGIN + size * 0.68, 0, 0).grown(size * 1.35, size * 0.68)
    colour = readable(canvas.theme.accent if left else canvas.theme.muted, [_BADGE], 8)
    canvas.panel(badge, _BADGE, size, colour)
    canvas.icon("refresh-cw", badge.cx - size * 0.42, badge.cy, size * 0.85, colour)
    canvas.text(str(left), badge.cx + size * 0.5, badge.cy, size, colour, "bold", "centre")


def lit_boxes(places: Places, spots: dict[Card, Spot], position: Position, move: Move) -> list[Box]:
    """What to tap for a move, and then where that goes."""
    if move == DRAW:
        return [places.stock]
    return [_run_box(spots, position, move.card), landing(places, spots, position, *move)]


def light_move(
    canvas: Canvas, places: Places, spots: dict[Card, Spot], position: Position, move: Move
) -> None:
    if move == DRAW:
        canvas.glow(places.stock, canvas.look.radius(places.large_card), canvas.theme.accent)
    else:
        light_targets(canvas, places, spots, position, move.card, [move.target])
        light_run(canvas, spots, position, move.card)


def light_run(canvas: Canvas, spots: dict[Card, Spot], position: Position, card: Card) -> None:
    radius = canvas.look.radius(spots[position.card_named(card)].size)
    canvas.glow(_run_box(spots, position, card), radius, canvas.theme.accent)


def light_named(
    canvas: Canvas,
    spots: dict[Card, Spot],
    cards: Iterable[Card],
    already_lit: Container[Card],
) -> None:
    """One that cannot be seen is drawn small, as if it were lifted out of its pile."""
    lifted: list[Box] = []
    for card in cards:
        spot = spots[card]
        box, size = Box(spot.x, spot.y, *spot.showing), spot.size
        if spot.buried or not spot.face_up:
            size = Size.of_width(spot.size.w * _LIFTED)
            rise = 0 if spot.buried else size.h - spot.showing.h
            top = min(each.y for each in spots.values() if each.pile == spot.pile)
            box = Box(spot.box.right - size.w, max(spot.y - rise, top), size.w, size.h)
            while any(other.grown(size.w / 4, size.h / 4).holds((box.cx, box.cy)) for other in lifted):
                box = box.moved(0, size.h / 2)
            lifted.append(box)
            canvas.card(card, box.x, box.y, size)
        elif card in already_lit:
            continue
        canvas.glow(box, canvas.look.radius(size), visible(_NAMED_LIGHT, canvas.theme.lit))


def mark_refused(canvas: Canvas, spots: dict[Card, Spot], position: Position, card: Card) -> None:
    """In place of a shake. Only the part that shows is marked."""
    last = spots[position.run(card)[-1]]
    box = Box(last.x, last.y, *last.showing).union(Box(spots[card].x, spots[card].y, 0, 0))
    canvas.glow(box, canvas.look.radius(last.size), _REFUSAL_LIGHT)


def mark_gaps(canvas: Canvas, places: Places, position: Position) -> None:
    """Those for which a row was refused."""
    for pile in gaps_to_fill(places.game, position):
        canvas.glow(places.slot(pile), canvas.look.radius(places.card), _REFUSAL_LIGHT)


def light_targets(
    canvas: Canvas,
    places: Places,
    spots: dict[Card, Spot],
    position: Position,
    card: Card,
    piles: Iterable[Pile],
) -> None:
    for pile in piles:
        canvas.glow(
            landing(places, spots, position, card, pile),
            canvas.look.radius(places.card),
            visible(TARGET_LIGHT, canvas.theme.lit),
        )


def _run_box(spots: dict[Card, Spot], position: Position, card: Card) -> Box:
    run = position.run(card)
    return spots[run[0]].box.union(spots[run[-1]].box)


def landing(places: Places, spots: dict[Card, Spot], position: Position, card: Card, pile: Pile) -> Box:
    if pile == CELL or pile in CELLS:
        return places.cells[position.cell_for(pile)]
    return spots[end].box if (end := position.end_of(pile)) else places.slot(pile, suit(card))
