"""Whether a position can be won, with every card known."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.errors import IllegalMove
from game.engine.klondike import Klondike
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.solver import westcliff
from game.solver.explorer import MOST_POSITIONS
from game.solver.jobs import Steps
from game.solver.klondike import polish as klondike_polish
from game.solver.klondike import search as klondike_search
from game.solver.solution import Solution

__all__ = ["SOLVERS", "Solution", "solve", "wins"]

_MOVES_PER_YIELD = 16


class Solver(NamedTuple):
    # Searches at most so many positions.
    search: Callable[[Rules, Position, int], Steps[Solution]]
    # Makes a line fit to be watched. It leaves out what cannot be played, so the result may not win.
    polish: Callable[[Rules, Position, Sequence[Move]], Steps[tuple[Move, ...]]]


SOLVERS: dict[type[Rules], Solver] = {
    Klondike: Solver(klondike_search.search, klondike_polish.polish),
    WestcliffStrict: Solver(westcliff.search, westcliff.polish),
}


def solve(rules: Rules, position: Position, effort: int | None = None) -> Steps[Solution]:
    """The verdict is "unknown" only once `effort` positions, or as many as fit in memory, are searched."""
    limit = MOST_POSITIONS if effort is None else min(effort, MOST_POSITIONS)
    solution = yield from SOLVERS[type(rules)].search(rules, position, limit)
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
