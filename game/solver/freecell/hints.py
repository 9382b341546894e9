"""A hint that remembers nothing and still never circles, and the dead-end test.

The work left is the cards that are not home, and those that lie on one that they do not follow. No move adds
to it, and one that leaves it as it is can be taken back. Hint heads for the first *goal*, a position with
less work, that a small search can win, or else a larger one. After its move that goal is a step nearer and
just as easy, so each hint lowers the work, the effort needed, or the goal's place in the order.
"""

from collections.abc import Iterator
from operator import attrgetter

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.explorer import MOST_POSITIONS
from game.solver.freecell.costs import PER_MOVE
from game.solver.freecell.search import search, search_from
from game.solver.freecell.states import State, after, cost, move_of, name_of, state_of, steps
from game.solver.jobs import Steps
from game.solver.proved.reasons import reason_for
from game.solver.reasons import safe_reason
from game.solver.strategy import Hint

_EFFORTS = 150, 1200, 10_000, MOST_POSITIONS
_NEAR = 2  # goals within so many moves are ranked together

_Route = tuple[tuple[Move, ...], State]


def advise(rules: Rules, view: Position) -> Steps[list[Hint]]:
    if safe := [Hint(move, safe_reason(move.card)) for move in rules.automatic_moves(view)]:
        return safe
    for effort in _EFFORTS:
        if (yield from search(rules, view, effort)).verdict == "unwinnable":
            break
        for route in _goals(state_of(view)):
            yield
            if route:
                moves, (columns, cells, home, name) = route
                in_order = sorted(columns, key=attrgetter("key")), cells, home, name
                if (yield from search_from(in_order, effort)).verdict == "winnable":
                    return [Hint(moves[0], reason_for(rules, view, moves))]
    return []


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
    if any(rules.automatic_moves(position)):
        return True
    for route in _goals(state_of(position), near=1):
        if route:
            return True
        yield
    return False


def _goals(start: State, near: int = _NEAR) -> Iterator[_Route | None]:
    """Nearest first, and then best. Between them come Nones, at which to rest."""
    work, seen = _work(start), {name_of(start)}
    level: list[_Route] = [((), start)]
    found: list[_Route] = []
    while level:
        parents, level = level, []
        for moves, state in parents:
            yield None
            for step in steps(state):
                child = after(state, step)
                if (name := name_of(child)) not in seen:
                    seen.add(name)
                    routes = level if _work(child) == work else found
                    routes.append(((*moves, move_of(step)), child))
        if len(parents[0][0]) >= near - 1 or not level:
            yield from sorted(found, key=_rank)
            found = []


def _rank(route: _Route) -> tuple[int, int]:
    moves, state = route
    return cost(state) + PER_MOVE * len(moves), name_of(state)


def _work(state: State) -> int:
    columns, _, home, _ = state
    return sum(column.breaks for column in columns) - home.bit_count()
