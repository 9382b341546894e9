"""The engine's word on a line."""

from collections.abc import Sequence

from game.engine.errors import IllegalMove
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps

_MOVES_PER_YIELD = 16


def wins(rules: Rules, position: Position, moves: Sequence[Move]) -> Steps[bool]:
    """Whether the engine, replaying the moves, accepts them all and ends in a win."""
    try:
        for at in range(0, len(moves), _MOVES_PER_YIELD):
            yield
            position = rules.replay(position, moves[at : at + _MOVES_PER_YIELD])
    except IllegalMove:
        return False
    return rules.is_won(position)
