"""Whether any trips, hops and draws lead to an advance."""

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.table import real_table
from game.solver.klondike.trips import advances, openings, trips_from


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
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
