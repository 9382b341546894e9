"""Hint in a rescued game: the next move of a line that is proved to win, with every card known.

One line is kept from hint to hint, since two searches from neighbouring positions may each lead to the other.
Whoever plays its first move gets the rest of it next time, so following it wins, and never circles.
"""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.proved.following import refitted
from game.solver.replay import wins
from game.solver.rescue import way_out
from game.solver.solution import Solution
from game.solver.solve import polished


def proved_line(
    rules: Rules, position: Position, kept: Sequence[Move] = (), undone: Sequence[Move] = ()
) -> Steps[Solution]:
    """Like `solve`, with a line that auto-move cannot upset.

    `kept` is the last line that was proved, here or nearby. `undone` is what Redo would play from here.
    """
    if line := (yield from refitted(rules, position, kept)):
        return Solution("winnable", line)
    rough = (yield from _by_redoing(rules, position, kept, undone)) or tuple(kept)
    solution = yield from way_out(rules, position, rough)
    if not solution.moves:
        return solution
    return Solution("winnable", (yield from refitted(rules, position, solution.moves)) or solution.moves)


def _by_redoing(
    rules: Rules, position: Position, kept: Sequence[Move], undone: Sequence[Move]
) -> Steps[tuple[Move, ...]]:
    """A win by way of the position where the kept line begins, if Undo has come back from there."""
    later = position
    for count, move in enumerate(undone, 1):
        yield
        later = rules.play(later, move)
        if (yield from wins(rules, later, kept)):
            return (yield from polished(rules, position, (*undone[:count], *kept)))
    return ()
