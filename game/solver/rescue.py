"""Rescue: a way out that looks like good play, or else the way back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import DRAW, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bounds import Bounds
from game.solver.games import strategy_for
from game.solver.jobs import Steps
from game.solver.solution import Solution
from game.solver.solve import solve, wins

RESCUE_MOVES = 5

# The way back is sought in rounds: so many positions of the history, each with so much effort.
WAY_BACK_ROUNDS = (32, 200), (10, 1500), (3, 12_000)


class WayBack(NamedTuple):
    # In the history: the last position proved winnable, if any was. It hides `tuple.index`.
    index: int | None  # type: ignore[assignment]
    certain: bool  # the next position (with no index, the deal itself) was proved lost


def way_out(rules: Rules, position: Position, kept: tuple[Move, ...] = ()) -> Steps[Solution]:
    """Like `solve`, with a line fit to be watched. `kept` is the unplayed rest of the previous line."""
    if kept:
        if (yield from wins(rules, position, kept)):
            return Solution("winnable", kept)
        if mended := (yield from _polished(rules, position, kept)):
            return Solution("winnable", mended)
    solution = yield from solve(rules, position)
    if solution.moves:
        return Solution("winnable", (yield from _polished(rules, position, solution.moves)) or solution.moves)
    return solution


def _polished(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    """A winning line made from a rough one; empty if none comes of it."""
    moves = yield from strategy_for(rules).polish(rules, position, rough)
    return moves if (yield from wins(rules, position, moves)) else ()


def split_line(moves: Sequence[Move]) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The first five card moves with the draws that reach them, and the rest."""
    ends = [at for at, move in enumerate(moves, 1) if move != DRAW]
    cut = ends[RESCUE_MOVES - 1] if len(ends) > RESCUE_MOVES else len(moves)
    return tuple(moves[:cut]), tuple(moves[cut:])


def last_winnable(rules: Rules, history: Sequence[Position]) -> Steps[WayBack]:
    """Where the game was lost, given that the last position of its history is."""
    bounds = Bounds(rules, history, lost=len(history) - 1)
    for probes, effort in WAY_BACK_ROUNDS:
        yield from bounds.narrow(probes, effort)
    return WayBack(bounds.won if bounds.won >= 0 else None, bounds.is_exact)
