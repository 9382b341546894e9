"""A casual player of FreeCell: it makes the move that looks best, with a whim, and has no plan.

The levels in assets/levels rest on this and on the search's costs, so a change means making that table again.
"""

from random import Random

from game.engine.position import Position
from game.solver.bits import ALL
from game.solver.freecell.states import after, cost, name_of, settled, state_of, steps

WHIMS = 20, 40, 80  # the most that is added to a move's cost, for each of three players
_PATIENCE = 150  # moves


def wins_casually(position: Position, seed: int, whim: int) -> bool:
    """It never goes back to a position. The same seed plays the same game, on every platform."""
    state, chance = settled(state_of(position)), Random(seed).random
    seen = {name_of(state)}
    for _ in range(_PATIENCE):
        if not (options := [after(state, step) for step in steps(state) if step[1] not in seen]):
            break
        state = min(options, key=lambda option: cost(option) + whim * chance())
        seen.add(name_of(state))
    _, _, home, _ = state
    return home == ALL
