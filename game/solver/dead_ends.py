"""Whether any move can still make progress. It is exact, and owes nothing to Hint's judgement.

Progress is a move that cannot be taken back: one that plays a card from the stock or waste, uncovers
a card, or takes the first card of a column to a parent or a foundation. A lost game may have some left.
"""

from collections.abc import Callable

from game.engine.cards import fits
from game.engine.klondike import Klondike
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.solver.hints.klondike.trips import advances, openings, trips_from
from game.solver.jobs import Steps
from game.solver.klondike.bits import safe_cards
from game.solver.klondike.table import real_table


def is_dead_end(rules: Rules, position: Position) -> Steps[bool]:
    """True if all that is left is leafing through a stock that gives nothing, or moving cards to and fro."""
    if rules.is_won(position) or rules.can_finish(position):
        return False
    return not (yield from _PROGRESS_TESTS[type(rules)](rules, position))


def _klondike_can_progress(rules: Rules, position: Position) -> Steps[bool]:
    table = real_table(position, rules.draw)
    state = table.start
    # Safe cards go home for good: whatever could be laid on one could go home instead.
    while not any(advances(state)):
        safe = openings(state)[0] & safe_cards(state[0])
        if not safe:
            break
        state = table.play(state, safe & -safe, True)
    else:
        return True
    for reached in (yield from trips_from(table, state)):
        if any(advances(reached)):
            return True
        yield
    return False


def _westcliff_can_progress(rules: Rules, position: Position) -> Steps[bool]:
    """Only a build going from gap to gap can be taken back, and that opens no other move."""
    yield from ()
    if position.stock:
        return True
    builds = [pile.up for pile in position.columns if pile.up]
    if len(builds) < len(position.columns) and (position.waste or position.face_down):
        return True
    cards = (*position.waste[-1:], *(build[0] for build in builds))
    return any(fits(card, build[-1]) for card in cards for build in builds)


_PROGRESS_TESTS: dict[type[Rules], Callable[[Rules, Position], Steps[bool]]] = {
    Klondike: _klondike_can_progress,
    WestcliffStrict: _westcliff_can_progress,
}
