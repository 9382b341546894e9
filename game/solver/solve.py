"""Whether a position can be won, with every card known."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.explorer import MOST_POSITIONS
from game.solver.games import strategy_for
from game.solver.jobs import Steps
from game.solver.replay import wins
from game.solver.solution import Solution

__all__ = ["Solution", "polished", "solve"]


def solve(rules: Rules, position: Position, effort: int | None = None) -> Steps[Solution]:
    """Gives "unknown" after `effort` positions, or as many as fit in memory."""
    limit = MOST_POSITIONS if effort is None else min(effort, MOST_POSITIONS)
    solution = yield from strategy_for(rules).search(rules, position, limit)
    if solution.verdict == "winnable" and not (yield from wins(rules, position, solution.moves)):
        raise RuntimeError("The solver found a line that the rules refuse")
    return solution


def polished(rules: Rules, position: Position, win: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    """A winning line, made fit to be watched if that keeps the win."""
    moves = yield from strategy_for(rules).polish(rules, position, win)
    return moves if (yield from wins(rules, position, moves)) else tuple(win)
