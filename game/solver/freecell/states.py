"""A position as the search holds it, and the steps that lead on from it."""

from functools import lru_cache
from typing import TypeAlias

from game.engine.cards import SUITS
from game.engine.moves import CELL, COLUMNS, FOUNDATION, Move
from game.engine.position import Position
from game.solver.bits import ACES, ALL, BIT, CARD, PARENTS, bits, each
from game.solver.freecell.columns import Column
from game.solver.freecell.costs import FREEING_A_SAFE_CARD, IN_CELLS, PER_COVER

# The columns, the cards in the cells, those that are home, and a name that ignores the order of either.
State: TypeAlias = tuple[list[Column], int, int, int]
# What it adds to the cost, the name after it, its card, and its source and its target, each as an index
# and the column that is left there.
Step: TypeAlias = tuple[int, int, int, int, Column, int, Column]
IN_CELL, HOME = 8, 9  # in place of a column's index

_TARGETS = (*COLUMNS[:8], CELL, FOUNDATION)


def state_of(position: Position) -> State:
    empty = Column()
    columns = [empty.plus(tuple(BIT[card] for card in column.up)) for column in position.columns]
    cells = bits(filter(None, position.cells))
    home = sum(bits(position.foundation(each)) for each in SUITS)
    return columns, cells, home, cells + sum(column.key for column in columns)


def name_of(state: State) -> int:
    _, _, _, name = state
    return name


def move_of(step: Step) -> Move:
    _, _, card, _, _, target, _ = step
    return Move(CARD[card], _TARGETS[target])


@lru_cache(maxsize=1024)
def safe_cards(home: int) -> int:
    """Those that are due and that no column can need, as `Mechanics.is_safe` has it."""
    tops = [(home >> 14 * lane & 0x1FFF).bit_length() for lane in range(4)]
    lags = [
        (top - min(tops[lane ^ 1], tops[lane ^ 3]), top - tops[lane ^ 2]) for lane, top in enumerate(tops)
    ]
    return ALL & sum(
        1 << 14 * lane + tops[lane] for lane, (other, own) in enumerate(lags) if other <= (own <= 2)
    )


def settled(state: State, sent: list[Move] | None = None) -> State:
    """With every safe card sent home. It changes the state's list of columns."""
    columns, cells, home, name = state
    while True:
        safe = safe_cards(home)
        going = cells & safe
        cells, name = cells ^ going, name - going
        for at, column in enumerate(columns):
            if column.end & safe:
                going |= column.end
                columns[at] = column.under
                name -= column.key - column.under.key
        if not going:
            return columns, cells, home, name
        home |= going
        if sent is not None:
            sent += (Move(CARD[card], FOUNDATION) for card in each(going))


def after(state: State, step: Step, sent: list[Move] | None = None) -> State:
    """And after the safe cards that it frees."""
    columns, cells, home, _ = state
    _, name, card, source, left, target, topped = step
    columns = columns.copy()
    if source == IN_CELL:
        cells ^= card
    else:
        columns[source] = left
    if target == IN_CELL:
        cells |= card
    elif target == HOME:
        home |= card
    else:
        columns[target] = topped
    return settled((columns, cells, home, name), sent)


def cost(state: State) -> int:
    columns, cells, home, _ = state
    total, due = IN_CELLS[cells.bit_count()], home + ACES
    for column in columns:
        total += column.cost
        while waiting := column.under.cards & due:
            total += PER_COVER * waiting.bit_count()
            column = column.under
    return total


def steps(state: State) -> list[Step]:
    """Every legal move, less those that only change the order of the columns."""
    columns, cells, home, name = state
    ends = {column.end: at for at, column in enumerate(columns)}  # an empty column is under 0
    bare = sum(ends)
    due = home + ACES
    safe = safe_cards(home)
    used = cells.bit_count()
    gap = ends.get(0, -1)
    most = (5 - used) << (8 - bare.bit_count())
    found: list[Step] = []
    none = columns[0]  # for a pile that is no column
    for card in each(cells):
        gain, rest = IN_CELLS[used - 1] - IN_CELLS[used], name - card
        if card & due:
            found.append((gain, rest, card, IN_CELL, none, HOME, none))
        for to in [ends[parent] for parent in each(PARENTS[card] & bare)] + ([gap] if gap >= 0 else []):
            onto = columns[to]
            topped = onto.plus((card,))
            change = gain + topped.cost - onto.cost + PER_COVER * (onto.cards & due).bit_count()
            found.append((change, rest + topped.key - onto.key, card, IN_CELL, none, to, topped))
    for at, column in enumerate(columns):
        for run, parents, left in column.lifts[:most]:
            count, card = len(run), run[0]
            targets = [ends[parent] for parent in each(parents & bare)] if parents & bare else []
            if gap >= 0 and left.end and 2 * count <= most:
                targets.append(gap)
            if count > 1 and not targets:
                continue
            gain = left.cost - column.cost - PER_COVER * count * (left.cards & due).bit_count()
            if left.end & safe:
                gain -= FREEING_A_SAFE_CARD
            rest = name + left.key - column.key
            for to in targets:
                onto = columns[to]
                topped = onto.plus(run)
                change = gain + topped.cost - onto.cost + PER_COVER * count * (onto.cards & due).bit_count()
                found.append((change, rest + topped.key - onto.key, card, at, left, to, topped))
            if count == 1:
                if card & due:
                    found.append((gain, rest, card, at, left, HOME, none))
                if used < 4:
                    change = gain + IN_CELLS[used + 1] - IN_CELLS[used]
                    found.append((change, rest + card, card, at, left, IN_CELL, none))
    return found
