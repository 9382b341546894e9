"""Hint for any game of the family: find each advance that is open, and judge where it leads.

It never circles. A safe card never comes down, and an advance is for good. Any other hint is the first
move of the best route, whose rest is then a route of the same worth, and shorter.
"""

from collections.abc import Collection

from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import BIT, CARD
from game.solver.general.hints.judge import worth
from game.solver.general.hints.reasons import finishing_reason, reason_for
from game.solver.general.hints.routes import Route, routes
from game.solver.general.hints.score import style_for
from game.solver.general.space import FROM_THE_STOCK, HOME, Space, State, Step, move_of
from game.solver.jobs import Steps
from game.solver.reasons import safe_reason
from game.solver.strategy import MOST_HINTS, Hint, digest


def advise(rules: Rules, view: Position, losing: Collection[str]) -> Steps[list[Hint]]:
    if rules.is_won(view):
        return []
    if safe := [Hint(move, safe_reason(move.card)) for move in rules.automatic_moves(view)]:
        return safe
    if rules.can_finish(view):
        return [Hint(rules.finishing_move(view), finishing_reason())]
    space = Space(rules, view, sees_all=False)
    style = style_for(space)

    def is_open(state: State, step: Step) -> bool:
        return not losing or _mark(space, view, state, step) not in losing

    is_unseen = bool(view.stock) and not rules.is_stock_known(view)
    may_draw = is_open(space.start, FROM_THE_STOCK)
    ranked: list[tuple[tuple[int, int, bool], Move, Route]] = []
    for route in (yield from routes(space, style.preparations, is_unseen, is_open)):
        move = _first_move(view, route)
        if may_draw or move != DRAW:
            _, target = route.steps[-1]  # of equals, a card goes straight home, and not by way of a column
            order = -(yield from worth(space, style, route)), len(route.steps), target != HOME
            ranked.append((order, move, route))
    best: dict[Move, Route] = {}
    for _, move, route in sorted(ranked, key=lambda each: each[0]):
        best.setdefault(move, route)
    return [
        Hint(move, reason_for(rules, view, move, route)) for move, route in list(best.items())[:MOST_HINTS]
    ]


def losing_mark(rules: Rules, view: Position, move: Move) -> Steps[str]:
    yield from ()
    space = Space(rules, view, sees_all=False)
    step = FROM_THE_STOCK if move == DRAW else (BIT[move.card], HOME if move.target == FOUNDATION else 0)
    return _mark(space, view, space.start, step)


def _mark(space: Space, view: Position, state: State, step: Step) -> str:
    """No move that can be taken back changes it, except before a row, where it matters how the cards lie."""
    (piles, _, (cards, _, _)), (card, target) = state, step
    bases = [(base.depth, base.head) for base in space.bases(piles)]
    stock = len(view.stock) if space.deals_rows or not card else None
    runs = [pile.run for pile in piles] if space.deals_rows and not card else None
    return digest(bases, len(cards), stock, runs, card, target == HOME, 0 if card else view.redeals_used)


def _first_move(view: Position, route: Route) -> Move:
    """Draws come first, so that no card comes down before the one that it is for is in sight."""
    card, _ = route.steps[-1]
    is_covered = card and CARD[card] in (*view.stock, *view.waste[:-1])
    return DRAW if is_covered else move_of(route.steps[0])
