"""Solves Spider with every card known: by ever wider beams, and between them by trying every move.

A beam finds nearly every win, but proves nothing when it fails. Only the second search calls a game lost.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from random import Random

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.solution import Solution
from game.solver.spider.columns import HIDDEN, WORK, Costs, Pool, code
from game.solver.spider.tables import (
    COST,
    SearchTable,
    dealt,
    every_step,
    is_ready,
    line_to,
    readied,
    sensible_steps,
    table_of,
    taken,
    work_of,
)

_COSTS = Costs(160, 145, 125, 5, 120, 25, 0.85, 0, 9, -0.5)
# Every table found is kept, so these are the bounds on memory.
_WIDEST, _MOST_FOUND = 500, 40_000
_KINDS = 6  # the fewest amounts of work among the tables that are carried over to a row, if there are so many
_PATIENCE = 5  # depths with no new best, after which a beam stops
_TRIES_PER_YIELD = 8


class _Spent(Exception):
    """The effort has run out."""


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    cards = bytes(map(code, position.stock))
    count = len(position.columns)
    rows = [cards[at : at + count] for at in range(0, len(cards), count)]
    tries = iter(range(effort))
    proving = _prove(position, rows)
    chance = Random(0)
    width, costs = 4, _COSTS
    try:
        while not (won := (yield from _sweep(position, rows, width, costs, tries))):
            # The more rows are to come, the less hope there is of trying everything.
            for solution in islice(proving, 100 * width // 3 ** len(rows)):
                if solution:
                    return solution
                yield from _count(tries)
            width = min(width + width // 2, _WIDEST)
            # Other costs lead the next beam another way.
            costs = Costs(*(each * (0.8 + 0.4 * chance.random()) for each in _COSTS))
    except _Spent:
        return Solution("unknown")
    return Solution("winnable", line_to(won))


def _count(tries: Iterator[int]) -> Steps[None]:
    if (number := next(tries, None)) is None:
        raise _Spent
    if not number % _TRIES_PER_YIELD:
        yield


def _sweep(
    position: Position, rows: list[bytes], width: int, costs: Costs, tries: Iterator[int]
) -> Steps[SearchTable | None]:
    """From one row to the next, carrying the best tables over."""
    pool = Pool(costs)
    level = [table_of(pool.columns_of(position, sees_all=True))]
    for row in rows:
        best = list(islice(_varied((yield from _beam(level, width, tries)), 2 * width // _KINDS), 2 * width))
        level = []
        pool = Pool(costs)  # few of the earlier columns will be met again
        for _, _, columns, trail in map(readied, best):
            level.append(dealt((0, 0, [pool[each.cards] for each in columns], trail), row))
            yield
    return next((table for table in (yield from _beam(level, width, tries)) if not table[1]), None)


def _varied(tables: list[SearchTable], most: int) -> Iterator[SearchTable]:
    """Best first, with at most so many for each amount of work. The very best are nearly all alike."""
    counts: Counter[int] = Counter()
    for table in sorted(tables, key=COST):
        work = table[1] & WORK
        counts[work] += 1
        if counts[work] <= most:
            yield table


def _beam(level: list[SearchTable], width: int, tries: Iterator[int]) -> Steps[list[SearchTable]]:
    """Keeps the best few tables at each depth. Gives all that it kept."""
    reached = list(level)
    seen = {table[1] for table in level}
    best = float("inf")
    idle = 0
    while level and idle < _PATIENCE and 0 not in seen:
        options = {}
        for table in level:
            yield from _count(tries)
            for step in sensible_steps(table, seen):
                options[step[1]] = step
        level = list(map(taken, sorted(options.values(), key=COST)[:width]))
        seen.update([table[1] for table in level])
        reached += level
        best, idle = (level[0][0], 0) if level and level[0][0] < best else (best, idle + 1)
    return reached


def _prove(position: Position, rows: list[bytes]) -> Iterator[Solution | None]:
    """Tries every move, best first, with a None after each table. It ends with no answer at the bound."""
    start = table_of(Pool(_COSTS).columns_of(position, sees_all=True))
    queue, seen = [(0, 0, 0, start)], {_name(start, len(rows))}
    while queue:
        _, _, done, table = heappop(queue)
        if not table[1] and done == len(rows):
            yield Solution("winnable", line_to(table))
        if len(seen) > _MOST_FOUND:
            return
        following = [(done, taken(step)) for step in every_step(table)]
        if done < len(rows) and is_ready(table[2]):
            following.append((done + 1, dealt(table, rows[done])))
        for done, table in following:
            if (name := _name(table, len(rows) - done)) not in seen:
                seen.add(name)
                heappush(queue, (table[0], len(seen), done, table))
        yield None
    yield Solution("unwinnable")


def _name(table: SearchTable, rows_left: int) -> bytes:
    """Exact, as a tag is not. The order of the columns matters while a row is to come."""
    columns = [each.cards for each in table[2]]
    return b"\xff".join(columns if rows_left else sorted(columns))


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
    """Whether a row can be dealt, a card turned or a run finished."""
    start = table_of(Pool(_COSTS).columns_of(position, sees_all=False))
    first, hidden = _name(start, 0), position.face_down
    untried, seen = [start], {first}
    while untried and not position.stock and len(seen) < _MOST_FOUND // 10:
        yield
        for table in map(taken, every_step(untried.pop())):
            name = _name(table, 0)
            if work_of(table) // HIDDEN < hidden or len(name) < len(first):
                return True
            if name not in seen:
                seen.add(name)
                untried.append(table)
    return bool(untried)
