"""Hint: the first move of the best plan among the cards in sight.

A plan makes an advance, which is a move that cannot be taken back, or else tidies the table and deals. Hint
remembers nothing, and still never circles: it gives a move that can be taken back only once it has checked
that following it leads to an advance, a row, or a better plan than the best from here.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from game.engine.moves import DRAW, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.proved.reasons import reason_for
from game.solver.spider.columns import WORK, Costs, Pool, columns_in
from game.solver.spider.tables import (
    SearchTable,
    Step,
    has_few_cards,
    line_to,
    readied,
    sensible_steps,
    table_of,
    taken,
    work_of,
)
from game.solver.strategy import MOST_HINTS, Hint

# Tuned by self-play, on shuffles of another generator than the deal numbers'.
_COSTS = Costs(268, 139, 43, 34, 406, 65, 0.66, 63, 61, -0.67, turned=-145, in_order=74)
_PER_DEPTH, _DEALING = 109, 73
_PER_GAP = 750  # while a row waits. It is more than filling one can cost, so Hint never undoes that.
_EFFORT = 1000  # the tables in which a plan is looked for
_PATIENCE = 6  # moves
_ONLY_TIDYING = 100_000  # so that any advance is better
_TRIES_PER_YIELD = 8


class _Plan(NamedTuple):
    cost: int  # of the table that it leads to, and 1 for each move
    line: tuple[Move, ...]


remembered_plans: dict[Position, list[_Plan]] = {}


def advise(rules: Rules, view: Position) -> Steps[list[Hint]]:
    if rules.can_finish(view):
        move = rules.finishing_move(view)
        return [Hint(move, reason_for(rules, view, [move]))]
    hints: list[Hint] = []
    pool = Pool(_COSTS)
    plans = yield from _plans(pool, view)
    for _, line in plans:
        if not line or len(hints) == MOST_HINTS:  # the rest are no better than doing nothing
            break
        if hints or (yield from _leads_on(rules, pool, view, line, plans[0].cost)):
            hints.append(Hint(line[0], reason_for(rules, view, line)))
        if line[0] == DRAW:
            break
    return hints


def _leads_on(rules: Rules, pool: Pool, view: Position, line: tuple[Move, ...], cost: int) -> Steps[bool]:
    """Whether its first move, and the best plans' after that, soon advance or find a plan that costs less."""
    work = work_of(_table(pool, view))
    for _ in range(_PATIENCE):
        if not line or line[0] == DRAW:
            return bool(line)
        view = rules.play(view, line[0])
        if work_of(_table(pool, view)) < work:
            return True
        (next_cost, line), *_ = yield from _plans(pool, view)
        if next_cost < cost:
            return True
    return False


def _table(pool: Pool, view: Position) -> SearchTable:
    return table_of(pool.columns_of(view, sees_all=False))


def _plans(pool: Pool, view: Position) -> Steps[list[_Plan]]:
    """What is worked out to check a move is what the next hint needs, if the player makes it."""
    if view not in remembered_plans:
        plans = yield from _search(pool, view)
        for old in list(remembered_plans)[:-_PATIENCE]:
            del remembered_plans[old]
        remembered_plans[view] = plans
    return remembered_plans[view]


def _search(pool: Pool, view: Position) -> Steps[list[_Plan]]:
    """The best plan that begins with each move, best first."""
    table = start = _table(pool, view)
    start_cost, start_tag, columns, _ = start
    work, seen = work_of(start), {start_tag}
    per_gap = _PER_GAP if view.stock and not has_few_cards(columns) else 0
    idle = (_DEALING if view.stock else _ONLY_TIDYING) + per_gap * len(view.columns)

    def cost_of(cost: int, tag: int) -> int:
        return cost if tag & WORK < work else cost + idle - per_gap * columns_in(tag)

    best: dict[tuple[int, ...], tuple[int, Step]] = {}
    queue: list[tuple[int, int, int, tuple[int, ...], Step]] = []
    depth, first = 1, tuple[int, ...]()
    for tries in range(_EFFORT):
        if not tries % _TRIES_PER_YIELD:
            yield
        for step in sensible_steps(table, seen):
            cost = cost_of(step[0], step[1]) + depth
            opening = first or step[3:5]
            seen.add(step[1])
            heappush(queue, (step[0] + _PER_DEPTH * depth, len(seen), depth + 1, opening, step))
            if opening not in best or cost < best[opening][0]:
                best[opening] = cost, step
        if not queue:
            break
        _, _, depth, first, step = heappop(queue)
        table = taken(step)

    def plan(cost: int, end: SearchTable) -> _Plan:
        if not view.stock or work_of(end) < work:
            return _Plan(cost, line_to(end))
        end = readied(end)
        return _Plan(cost, (*line_to(end), DRAW) if work_of(end) == work else line_to(end))

    with_no_move = plan(cost_of(start_cost, start_tag), start)
    return sorted([with_no_move, *(plan(cost, taken(step)) for cost, step in best.values())])
