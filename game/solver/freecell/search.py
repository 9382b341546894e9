"""Solves FreeCell, best first. Only safe cards get no choice, so an empty queue proves a loss."""

from collections import Counter, defaultdict
from functools import cache
from heapq import heappop, heappush
from typing import TypeAlias

from game.engine.games import FREECELL
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import ALL
from game.solver.freecell.costs import PER_MOVE, PER_VISIT
from game.solver.freecell.states import State, Step, after, cost, move_of, name_of, settled, state_of, steps
from game.solver.jobs import Steps
from game.solver.solution import Solution

# The only deals up to 999999 that cannot be won. Each would take a search up to a second to prove.
LOST_DEALS = 11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948
MOST_FOUND = 160_000  # every position found is kept, so this is the bound on memory

_TRIES_PER_YIELD = 8

# The step that led to a position, the position before it, and the trail of that.
Trail: TypeAlias = "tuple[Step, State, Trail] | None"


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    sent: list[Move] = []
    start = settled(state_of(position), sent)
    if name_of(start) in _lost_names():
        return Solution("unwinnable")
    verdict, line = yield from search_from(start, effort)
    return Solution(verdict, (*sent, *line) if verdict == "winnable" else ())


def search_from(state: State, effort: int) -> Steps[Solution]:
    """A position is built only when its turn comes, which for most is never."""
    queue: list[tuple[int, int, int, Step, State, Trail]] = []
    # By the cards at home: many small sets, since growing one large one would stall a frame.
    seen: dict[int, set[int]] = defaultdict(set, {state[2]: {state[3]}})
    visits: Counter[tuple[int, ...]] = Counter()  # to positions that differ only by moves that can be undone
    trail: Trail = None
    depth = found = entered = 0
    while (home := state[2]) != ALL:
        if (entered := entered + 1) > effort or found > MOST_FOUND:
            return Solution("unknown")
        if not entered % _TRIES_PER_YIELD:
            yield
        kind = (home, *[column.breaks for column in state[0]])
        visits[kind] += 1
        base = cost(state) + PER_MOVE * depth + PER_VISIT * visits[kind]
        names = seen[home]
        for step in steps(state):
            if step[1] not in names:
                names.add(step[1])
                found += 1
                heappush(queue, (base + step[0], -found, depth + 1, step, state, trail))
        while True:
            if not queue:
                return Solution("unwinnable")
            _, _, depth, step, before, trail = heappop(queue)
            state = after(before, step)
            if state[2] == before[2] or state[3] not in seen[state[2]]:
                break
        seen[state[2]].add(state[3])
        trail = step, before, trail
    return Solution("winnable", _written_out(trail))


def _written_out(trail: Trail) -> tuple[Move, ...]:
    line: list[Move] = []
    while trail:
        step, before, trail = trail
        moves = [move_of(step)]
        after(before, step, moves)  # which adds the safe cards that follow
        line[:0] = moves
    return tuple(line)


@cache
def _lost_names() -> set[int]:
    return {name_of(settled(state_of(FREECELL.deal(number)))) for number in LOST_DEALS}
