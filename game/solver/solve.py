"""Whether a position can be won, with every card known."""

from collections.abc import Sequence

from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.explorer import MOST_POSITIONS
from game.solver.games import SOLVERS, strategy_for
from game.solver.jobs import Steps
from game.solver.solution import Solution

__all__ = ["SOLVERS", "Solution", "solve", "wins"]

_MOVES_PER_YIELD = 16


def solve(rules: Rules, position: Position, effort: int | None = None) -> Steps[Solution]:
    """Gives "unknown" after `effort` positions or as many as fit in memory, or for a game not modelled."""
    limit = MOST_POSITIONS if effort is None else min(effort, MOST_POSITIONS)
    solution = yield from strategy_for(rules).search(rules, position, limit)
    if solution.verdict == "winnable" and not (yield from wins(rules, position, solution.moves)):
        raise RuntimeError("The solver found a line that the rules refuse")
    return solution


def wins(rules: Rules, position: Position, moves: Sequence[Move]) -> Steps[bool]:
    """Whether the engine, replaying the moves, accepts them all and ends in a win."""
    try:
        for at in range(0, len(moves), _MOVES_PER_YIELD):
            yield
            position = rules.replay(position, moves[at : at + _MOVES_PER_YIELD])
    except IllegalMove:
        return False
    return rules.is_won(position)
