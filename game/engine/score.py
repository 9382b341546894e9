"""Klondike's score, which a game has unless its rules say otherwise."""

from typing import NamedTuple

from game.engine.moves import DRAW, FOUNDATION, WASTE, Move
from game.engine.position import Position


class Score(NamedTuple):
    points: int = 0
    passes: int = 0  # how often the waste was turned over, on which the price of the next time depends

    def after(self, before: Position, move: Move, draw: int) -> "Score":
        if move != DRAW:
            return Score(max(self.points + _worth(before, move), 0), self.passes)
        if before.stock:
            return self
        cost = 100 if draw == 1 else 20 if self.passes >= 3 else 0
        return Score(max(self.points - cost, 0), self.passes + 1)


def _worth(before: Position, move: Move) -> int:
    source = before.pile_of(move.card)
    if source == FOUNDATION:
        return -15
    if source == WASTE:
        return 10 if move.target == FOUNDATION else 5
    column = before.column(source)
    turns_a_card = bool(column.down) and column.up[0] == move.card
    return 10 * (move.target == FOUNDATION) + 5 * turns_a_card


def time_bonus(seconds: float) -> int:
    """Counted in the whole seconds that the clock shows."""
    return 700_000 // int(seconds) if seconds >= 30 else 0
