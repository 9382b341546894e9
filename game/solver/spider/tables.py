"""A position as the searches hold it, and the steps that lead on from it. Plain tuples, for speed."""

from collections.abc import Container, Iterator
from operator import itemgetter
from typing import TypeAlias

from game.engine.cards import RANKS, SUITS
from game.engine.moves import COLUMNS, DRAW, Move
from game.solver.spider.columns import RANK, UNSEEN, WORK, Column

# The last move's card (0 for a row), its source and its target, and the trail before it.
Trail: TypeAlias = "tuple[int, int, int, Trail] | None"
# Its cost, its tag, its columns and its trail.
SearchTable: TypeAlias = tuple[int, int, list[Column], Trail]
# A table that is not built until it is chosen: its cost, its tag, the table before it, the card that moves,
# and its source and its target, each as an index and the column that is left there.
Step: TypeAlias = tuple[int, int, SearchTable, int, int, Column, int, Column]

COST = itemgetter(0)


def table_of(columns: list[Column], trail: Trail = None) -> SearchTable:
    return sum([each.cost for each in columns]), sum([each.tag for each in columns]), columns, trail


def work_of(table: SearchTable) -> int:
    _, tag, _, _ = table
    return tag & WORK


def sensible_steps(table: SearchTable, seen: Container[int]) -> list[Step]:
    """To tables not seen. A run is split only to join its own suit, and only one gap is tried."""
    cost, tag, columns, _ = table
    ends: list[tuple[int, ...]] = [()] * (RANK + 1)  # the columns that end in each rank, or in none
    bare = 0
    for at, column in enumerate(columns):
        ends[column.end & RANK] += (at,)
        bare |= column.end_bit
    gap = ends[0][:1]
    found: list[Step] = []
    for at, source in enumerate(columns):
        splits, is_whole = source.inner_bits & bare, True
        for run, left in source.lifts:
            card = run[0]
            targets = ends[(card & RANK) + 1]
            for to in targets + gap if gap and is_whole and left.end else targets:
                onto = columns[to]
                if is_whole or onto.end == card + 1:
                    laid = onto[run]
                    if (name := tag - source.tag - onto.tag + left.tag + laid.tag) not in seen:
                        change = left.cost + laid.cost - source.cost - onto.cost
                        found.append((cost + change, name, table, card, at, left, to, laid))
            if not splits:
                break
            is_whole = False
    return found


def every_step(table: SearchTable) -> Iterator[Step]:
    cost, tag, columns, _ = table
    for at, source in enumerate(columns):
        for run, left in source.lifts:
            for to, onto in enumerate(columns):
                if onto.end & RANK in (0, (run[0] & RANK) + 1):
                    laid = onto[run]
                    name = tag - source.tag - onto.tag + left.tag + laid.tag
                    change = left.cost + laid.cost - source.cost - onto.cost
                    yield cost + change, name, table, run[0], at, left, to, laid


def taken(step: Step) -> SearchTable:
    cost, tag, (_, _, columns, trail), card, at, left, to, laid = step
    columns = columns.copy()
    columns[at], columns[to] = left, laid
    return cost, tag, columns, (card, at, to, trail)


def is_ready(columns: list[Column]) -> bool:
    """For a row."""
    return all(each.end for each in columns) or has_few_cards(columns)


def has_few_cards(columns: list[Column]) -> bool:
    """Too few to fill every column."""
    return sum([len(each.cards) for each in columns]) < len(columns)


def readied(table: SearchTable) -> SearchTable:
    """Each gap takes the run that costs least to move. It stops early if an unseen card turns up."""
    while not is_ready(columns := table[2]):
        gap = next(to for to, each in enumerate(columns) if not each.end)
        fills = [step for step in every_step(table) if step[6] == gap and step[5].end]  # opening no other
        if not fills or any(each.end == UNSEEN for each in columns):
            break
        table = taken(min(fills, key=COST))
    return table


def dealt(table: SearchTable, row: bytes) -> SearchTable:
    _, _, columns, trail = table
    return table_of([each[row[at : at + 1]] for at, each in enumerate(columns)], (0, 0, 0, trail))


def line_to(table: SearchTable) -> tuple[Move, ...]:
    _, _, _, trail = table
    moves = []
    while trail:
        card, at, to, trail = trail
        name = f"{RANKS[(card & RANK) - 1]}{SUITS[card >> 4]}@{COLUMNS[at]}"
        moves.append(Move(name, COLUMNS[to]) if card else DRAW)
    return tuple(moves[::-1])
