"""Solves any game of the family, trying the most promising positions first.

The costs only order the search: a wrong one wastes time, never a win.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from game.engine.moves import DRAW, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.relatives.branches import branches
from game.solver.relatives.space import Space, State, Step, move_of
from game.solver.relatives.sure_loss import is_surely_lost
from game.solver.solution import Solution

# Every position found is kept, so this is the bound on memory.
MOST_FOUND = 140_000

_HEAD_START = 150  # turns in which only the cheapest position is tried
_TRIES_PER_YIELD = 2

# The steps that led to a position, and the trail of the position before them.
Trail: TypeAlias = "tuple[tuple[Step, ...], Trail] | None"
# A cost, a number that puts the earliest first, which keeps lines short, a position, and its trail.
Queued: TypeAlias = tuple[int, int, State, Trail]


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    space = Space(rules, position)
    entered = 0
    found = 0
    queues: dict[int, list[Queued]] = {0: [(0, 0, space.start, None)]}  # by stage
    # By the cards at home: many small dicts, since growing one large one would stall a frame.
    seen: dict[int, dict[Hashable, int]] = defaultdict(dict)
    for tries, stage in enumerate(_turns(queues)):
        if not tries % _TRIES_PER_YIELD:
            yield
        _, _, state, trail = heappop(queues[stage])
        if not queues[stage]:
            del queues[stage]
        state, forced = space.settle(state)
        trail = (forced, trail) if forced else trail
        if space.can_finish(state):
            return Solution("winnable", (yield from _write_out(rules, position, trail)))
        name, choices = space.identify(state)
        _, home, _ = state
        known = seen[home].get(name, 0)
        if not choices & ~known:
            continue
        seen[home][name] = known | choices
        if not space.has_rows_left(state) and is_surely_lost(space, state):
            continue
        if (entered := entered + 1) > effort or found > MOST_FOUND:
            return Solution("unknown")
        for after, steps in branches(space, state):
            found += 1
            heappush(queues.setdefault(_stage(after), []), (_cost(after), found, after, (steps, trail)))
    return Solution("unwinnable")


def _turns(queues: dict[int, list[Queued]]) -> Iterator[int]:
    """The cheapest position of all takes turns with each stage's, so that no early mistake is a trap."""
    stages: list[int] = []
    for turn in count():
        if not queues:
            return
        if turn < _HEAD_START or turn % 2:
            yield min(queues, key=lambda stage: queues[stage][0][0])
        else:
            stages = [stage for stage in stages if stage in queues] or sorted(queues)
            yield stages.pop()


def _stage(state: State) -> int:
    """How many cards can still be drawn."""
    _, _, (cards, drawn, redeals) = state
    return len(cards) - drawn + 52 * max(redeals, 0)


def _cost(state: State) -> int:
    piles, home, (cards, drawn, redeals) = state
    cost = 2 * (len(cards) + drawn - home.bit_count()) - 20 * redeals
    for pile in piles:
        cost += 8 * pile.depth + 2 * pile.tangle if pile.run else -3
    return cost


def _write_out(rules: Rules, position: Position, trail: Trail) -> Steps[tuple[Move, ...]]:
    """The trail's moves with the draws that they need, and then those of Finish."""
    line: list[Step] = []
    while trail:
        steps, trail = trail
        line[:0] = steps
    moves = []
    for move in map(move_of, line):
        yield
        while move.card in position.stock or move.card in position.waste[:-1]:
            moves.append(DRAW)
            position = rules.play(position, DRAW)
        moves.append(move)
        position = rules.play(position, move)
    while not rules.is_won(position):
        moves.append(rules.finishing_move(position))
        position = rules.play(position, moves[-1])
    return tuple(moves)
