"""Turns a winning line into one that a good player might have played.

The search sends cards home eagerly, fetches them back, and takes stock cards in any order.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.moves import FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import ACES, ALL, BIT, BOTH, KING, each, places, safe_cards
from game.solver.explorer import Explorer
from game.solver.jobs import Steps
from game.solver.klondike.line import EditableLine
from game.solver.klondike.model import HOME, STOCK, Model, State, Step, real_model
from game.solver.klondike.move_writer import MoveWriter, write_out
from game.solver.klondike.space import KlondikeSpace

# In positions: how hard to look for a win that takes no card back from a foundation.
_PLAIN_EFFORT = 1000

# How loath a player is to make each kind of move, measured in draws.
_SAFE = -2
_UNCOVER = -1
_CLEAR_COLUMN = 1
_UNSAFE = 2
_HOP = 30


def polish(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    model = real_model(position, rules.mechanics.draw)
    steps = yield from _read(model, rough)
    if not steps:
        return ()
    line = EditableLine(model, steps)
    yield from _drop_round_trips(line)
    if line.has_return():
        plain = Explorer(KlondikeSpace(model, returns=False))
        yield from plain.finish(_PLAIN_EFFORT)
        if plain.verdict == "winnable":
            line = EditableLine(model, plain.line)
    yield from _reorder(line, MoveWriter(position, rules.mechanics.draw))
    if line.has_return():
        yield from _drop_round_trips(line)
    return (yield from write_out(position, rules.mechanics.draw, line.steps))


def _read(model: Model, moves: Sequence[Move]) -> Steps[list[Step]]:
    """The moves as steps, less the hops and whatever has been played already; empty unless they win."""
    state, steps = model.start, []
    for at, move in enumerate(moves):
        if not at % 64:
            yield
        if move.card not in BIT:  # a draw, or another game's move
            continue
        card, goes_home = BIT[move.card], move.target == FOUNDATION
        home, _, laid, *_ = state
        # Where auto-move has sent a card's parent home, the card can follow it.
        if card & safe_cards(home) & ~laid and not model.allows(state, card, goes_home):
            goes_home = True
        if model.allows(state, card, goes_home):
            steps.append((card, goes_home))
            state = model.play(state, card, goes_home)
    return steps if state[HOME] == ALL else []


def _drop_round_trips(line: EditableLine) -> Steps[None]:
    """Leaves out trips to a foundation and back. Last first, since one trip may enclose another."""
    for at in reversed(range(len(line.steps))):
        card, goes_home = line.steps[at]
        if not goes_home and not card & line.states[at][HOME]:
            continue
        yield
        if (back := line.next_use(card, at)) is not None:
            between, lay = line.steps[at + 1 : back], [(card, False)]
            # Stay put; or, for a card that has to move, go straight to the column, early or late.
            for shorter in (between, lay + between, between + lay) if goes_home else (between,):
                yield
                if line.replace(at, back + 1, shorter):
                    break


def _reorder(line: EditableLine, writer: MoveWriter) -> Steps[None]:
    """From start to end, brings forward the most natural step that the rest of the line can bear."""
    at = 0
    while at < len(line.steps):
        yield
        choices = sorted(
            _forward_steps(line.model, line.states[at]), key=partial(_preference, line, at, writer)
        )
        for step in choices:
            yield
            if _bring_forward(line, at, step):
                break
        writer.play(line.steps[at], line.steps[at + 1 :])
        at += 1


def _forward_steps(model: Model, state: State) -> Iterator[Step]:
    """Every legal step but those that bring a card back from home."""
    home, up, laid, _, near, gaps = state
    room = (places(up, laid) | (KING if gaps else 0)) * BOTH
    yield from ((card, True) for card in each((home + ACES) & (up | near)) if model.allows(state, card, True))
    yield from ((card, False) for card in each(room & (up ^ laid | near)))


def _preference(line: EditableLine, at: int, writer: MoveWriter, step: Step) -> tuple[int, int, bool]:
    """Of equally natural steps, the card that the line moves soonest, and home before a column."""
    card, goes_home = step
    return (
        _reluctance(line.model, writer, line.states[at], step),
        line.next_use(card, at - 1) or 0,
        not goes_home,
    )


def _reluctance(model: Model, writer: MoveWriter, state: State, step: Step) -> int:
    card, goes_home = step
    home, up, laid, stock, _, _ = state
    if card & stock:
        return writer.draws_to(card) or 0
    if goes_home and writer.is_covered(card):
        return _HOP
    if card & safe_cards(home) and goes_home:
        return _SAFE
    if card & up & ~laid & model.covering:
        return _UNCOVER
    return _UNSAFE if goes_home else _CLEAR_COLUMN


def _bring_forward(line: EditableLine, at: int, step: Step) -> bool:
    """Makes the step now, in place of the card's own later step, or steps, to the same end."""
    card, goes_home = step
    if line.steps[at] == step:
        return True
    later, stock = line.steps[at:], line.states[at][STOCK]
    if not goes_home and next(home for moved, home in later if moved == card):
        # The line sends it straight home. For a stock card, a stop in a column saves drawing to it again.
        return bool(card & stock) and line.replace(at, at, [step])
    stop = later.index(step) + 1
    others = [(moved, home) for moved, home in later[:stop] if moved != card]
    return line.replace(at, at + stop, [step, *others])
