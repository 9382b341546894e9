"""Rescue: a way out that looks like good play, or else the way back."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import DRAW, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bounds import Bounds
from game.solver.games import strategy_for
from game.solver.jobs import Steps
from game.solver.replay import wins
from game.solver.solution import Solution
from game.solver.solve import polished, solve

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
        mended = yield from strategy_for(rules).polish(rules, position, kept)
        if mended and (yield from wins(rules, position, mended)):
            return Solution("winnable", mended)
    solution = yield from solve(rules, position)
    if solution.moves:
        return Solution("winnable", (yield from polished(rules, position, solution.moves)))
    return solution


def split_line(moves: Sequence[Move]) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """The first five card moves with the draws that reach them, and the rest."""
    ends = [at for at, move in enumerate(moves, 1) if move != DRAW]
    cut = ends[RESCUE_MOVES - 1] if len(ends) > RESCUE_MOVES else len(moves)
    return tuple(moves[:cut]), tuple(moves[cut:])


def last_winnable(rules: Rules, history: Sequence[Position]) -> Steps[WayBack]:
    """Where the game was lost, given that the last position of its history is."""
    way, _ = yield from way_back(rules, history)
    return way


def way_back(rules: Rules, history: Sequence[Position]) -> Steps[tuple[WayBack, tuple[Move, ...]]]:
    """Like `last_winnable`, with the line that wins from there."""
    bounds = Bounds(rules, history, lost=len(history) - 1)
    for probes, effort in WAY_BACK_ROUNDS:
        yield from bounds.narrow(probes, effort)
    yield from bounds.polish()
    return WayBack(bounds.won if bounds.won >= 0 else None, bounds.is_exact), bounds.win
