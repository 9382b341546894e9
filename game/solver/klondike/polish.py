"""Turns a winning line into one that a good player might have played.

The search sends cards home eagerly, fetches them back, and takes stock cards in any order.
"""

from collections.abc import Iterator, Sequence

from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import ACES, ALL, BIT, BOTH, KING, each, places, safe_cards
from game.solver.explorer import Explorer
from game.solver.jobs import Steps
from game.solver.klondike.line import Line
from game.solver.klondike.maze import KlondikeMaze
from game.solver.klondike.spelling import Speller, write_out
from game.solver.klondike.table import State, Step, Table, real_table

# In positions: how hard to look for a win that takes no card back from a foundation.
_PLAIN_EFFORT = 1000

# How loath a player is to make each kind of move, measured in draws.
_SAFE, _UNCOVER, _CLEAR_COLUMN, _UNSAFE, _HOP = -2, -1, 1, 2, 30


def polish(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    table = real_table(position, rules.draw)
    steps = yield from _read(table, rough)
    if not steps:
        return ()
    line = Line(table, steps)
    yield from _drop_round_trips(line)
    if line.has_return():
        plain = Explorer(KlondikeMaze(table, returns=False))
        yield from plain.finish(_PLAIN_EFFORT)
        if plain.verdict == "winnable":
            line = Line(table, plain.line)
    yield from _reorder(line, Speller(position, rules.draw))
    if line.has_return():
        yield from _drop_round_trips(line)
    return (yield from write_out(position, rules.draw, line.steps))


def _read(table: Table, moves: Sequence[Move]) -> Steps[list[Step]]:
    """The moves as steps, less the hops and whatever has been played already; empty unless they win."""
    state, steps = table.start, []
    for at, move in enumerate(moves):
        if not at % 64:
            yield
        if move == DRAW:
            continue
        card, goes_home = BIT[move.card], move.target == FOUNDATION
        home, _, laid, *_ = state
        # Where auto-move has sent a card's parent home, the card can follow it.
        if card & safe_cards(home) & ~laid and not table.allows(state, card, goes_home):
            goes_home = True
        if table.allows(state, card, goes_home):
            steps.append((card, goes_home))
            state = table.play(state, card, goes_home)
    return steps if state[0] == ALL else []


def _drop_round_trips(line: Line) -> Steps[None]:
    """Leaves out trips to a foundation and back. Last first, since one trip may enclose another."""
    for at in reversed(range(len(line.steps))):
        card, goes_home = line.steps[at]
        if not goes_home and not card & line.states[at][0]:
            continue
        yield
        if (back := line.next_use(card, at)) is not None:
            between, lay = line.steps[at + 1 : back], [(card, False)]
            # Stay put; or, for a card that has to move, go straight to the column, early or late.
            for shorter in (between, lay + between, between + lay) if goes_home else (between,):
                yield
                if line.replace(at, back + 1, shorter):
                    break


def _reorder(line: Line, speller: Speller) -> Steps[None]:
    """From start to end, brings forward the most natural step that the rest of the line can bear."""
    at = 0
    while at < len(line.steps):
        yield
        state = line.states[at]
        choices = sorted(
            (_reluctance(line.table, speller, state, step), line.next_use(step[0], at - 1), not step[1], step)
            for step in _forward_steps(line.table, state)
        )
        for *_, step in choices:
            yield
            if _bring_forward(line, at, step):
                break
        speller.play(line.steps[at], line.steps[at + 1 :])
        at += 1


def _forward_steps(table: Table, state: State) -> Iterator[Step]:
    """Every legal step but those that bring a card back from home."""
    home, up, laid, _, near, gaps = state
    room = (places(up, laid) | (KING if gaps else 0)) * BOTH
    yield from ((card, True) for card in each((home + ACES) & (up | near)) if table.allows(state, card, True))
    yield from ((card, False) for card in each(room & (up ^ laid | near)))


def _reluctance(table: Table, speller: Speller, state: State, step: Step) -> int:
    (card, goes_home), (home, up, laid, stock, _, _) = step, state
    if card & stock:
        return speller.draws_to(card) or 0
    if goes_home and speller.is_covered(card):
        return _HOP
    if card & safe_cards(home) and goes_home:
        return _SAFE
    if card & up & ~laid & table.deep:
        return _UNCOVER
    return _UNSAFE if goes_home else _CLEAR_COLUMN


def _bring_forward(line: Line, at: int, step: Step) -> bool:
    """Makes the step now, in place of the card's own later step, or steps, to the same end."""
    card, goes_home = step
    if line.steps[at] == step:
        return True
    later, (*_, stock, _, _) = line.steps[at:], line.states[at]
    if not goes_home and next(s for s in later if s[0] == card)[1]:
        # The line sends it straight home. For a stock card, a stop in a column saves drawing to it again.
        return bool(card & stock) and line.replace(at, at, [step])
    stop = later.index(step) + 1
    return line.replace(at, at + stop, [step, *(other for other in later[:stop] if other[0] != card)])
