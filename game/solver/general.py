"""A search, a hint and a dead-end test for any game at all. They ask the engine, so they are slow."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from game.engine.cards import rank
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.polish import polish
from game.solver.proved.reasons import reason_for
from game.solver.solution import Solution
from game.solver.strategy import MOST_HINTS, Hint, Strategy

_MOST_FOUND = 60_000  # every position found is kept, so this is the bound on memory
_MOST_NEAR = 2000  # positions that Hint and the dead-end test look at


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    """Best first. Nothing is left out, so an empty queue proves a loss."""
    queue = [(0, 0, position)]
    came_by = dict[Position, tuple[Position, Move] | None]({position: None})
    for _ in range(effort):
        if not queue:
            return Solution("unwinnable")
        _, _, position = heappop(queue)
        if rules.is_won(position):
            line = []
            while step := came_by[position]:
                position, move = step
                line.append(move)
            return Solution("winnable", tuple(line[::-1]))
        if len(came_by) > _MOST_FOUND:
            break
        for move, after in _following(rules, position):
            yield
            if after not in came_by:
                came_by[after] = position, move
                heappush(queue, (_cost(rules, after), -len(came_by), after))
    return Solution("unknown")


def advise(rules: Rules, view: Position) -> Steps[list[Hint]]:
    """The nearest ways to less work. Each move of one brings it nearer, so Hint never circles."""
    routes = yield from _routes(rules, view)
    return [Hint(route[0], reason_for(rules, view, route)) for route in (routes or [])[:MOST_HINTS]]


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
    return (yield from _routes(rules, position, by_any_way=True)) != []


def _routes(rules: Rules, start: Position, by_any_way: bool = False) -> Steps[list[tuple[Move, ...]] | None]:
    """The shortest lines that leave less work, best first. None if too many positions lie in the way."""
    work, seen = _work(rules, start), {start}
    untried: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    found: dict[tuple[Move, ...], int] = {}
    while untried and all(len(line) > len(untried[0][1]) for line in found):
        if len(seen) > _MOST_NEAR and not found:
            return None
        position, line = untried.popleft()
        for move, after in _following(rules, position):
            yield
            if (left := _work(rules, after)) < work:
                found[(*line, move)] = _cost(rules, after)
            elif after not in seen and (left == work or by_any_way):
                seen.add(after)
                untried.append((after, (*line, move)))
    return sorted(found, key=found.__getitem__)


def _following(rules: Rules, position: Position) -> Iterator[tuple[Move, Position]]:
    return ((move, rules.play(position, move)) for move in rules.legal_moves(position))


def _work(rules: Rules, position: Position) -> tuple[int, int, int, int]:
    """Cards to see, to take from the stock, to part from one that they do not follow, and to send up."""
    runs = (column.up for column in position.columns)
    breaks = sum(not rules.mechanics.joins(card, under) for up in runs for under, card in pairwise(up))
    hidden = position.face_down + position.unseen_stock
    heads = sum(rank(column.up[0]) < 13 for column in position.columns if column.up)
    heads *= not rules.mechanics.has_foundations
    at_home = sum(position.foundations) + 13 * len(position.finished)
    return hidden, len(position.stock + position.waste), breaks, heads - at_home


def _cost(rules: Rules, position: Position) -> int:
    """It only orders the search, and reads no hidden card."""
    hidden, undealt, breaks, rest = _work(rules, position)
    return 6 * hidden + 2 * undealt + 3 * breaks + rest + 3 * sum(map(bool, position.cells))


STRATEGY = Strategy(search, polish, advise, can_progress)
