"""The ways in which games are scored."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.moves import DRAW, FOUNDATION, WASTE, Move
from game.engine.position import Position


class Score(NamedTuple):
    points: int = 0
    passes: int = 0  # how often the waste was turned over, on which the price of the next time depends


class Scoring(NamedTuple):
    # From the score so far, the positions before and after a move, that move, and the game's draw.
    after: Callable[[Score, Position, Position, Move, int], Score]
    opening: int = 0
    keeps_total: bool = False  # the scores of all its games add up
    rewards_speed: bool = False

    def time_bonus(self, seconds: float) -> int:
        """What a win adds to the score, counted in the whole seconds that the clock shows."""
        return 700_000 // int(seconds) if self.rewards_speed and seconds >= 30 else 0


def _klondike(score: Score, before: Position, after: Position, move: Move, draw: int) -> Score:
    if move != DRAW:
        return Score(max(score.points + _worth(before, after, move), 0), score.passes)
    if before.stock:
        return score
    cost = 100 if draw == 1 else 20 if score.passes >= 3 else 0
    return Score(max(score.points - cost, 0), score.passes + 1)


def _worth(before: Position, after: Position, move: Move) -> int:
    source = before.pile_of(move.card)
    if source == FOUNDATION:
        return -15
    if source == WASTE:
        return 10 if move.target == FOUNDATION else 5
    turned = before.face_down - after.face_down
    return (10 if move.target == FOUNDATION else 0) + 5 * turned


def _vegas(score: Score, before: Position, after: Position, move: Move, draw: int) -> Score:
    return Score(score.points + 5 * (sum(after.foundations) - sum(before.foundations)))


def _spider(score: Score, before: Position, after: Position, move: Move, draw: int) -> Score:
    return Score(score.points - 1 + 100 * (len(after.finished) - len(before.finished)))


UNSCORED = Scoring(lambda score, *_: score)
KLONDIKE_SCORE = Scoring(_klondike, rewards_speed=True)
VEGAS_SCORE = Scoring(_vegas, opening=-52, keeps_total=True)
SPIDER_SCORE = Scoring(_spider, opening=500)
