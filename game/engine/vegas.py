"""Vegas: Klondike with a limit on passes, scored by the cards that reach the foundations."""

from game.engine.klondike import Klondike
from game.engine.moves import Move
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.score import Score

_PER_CARD = 5


class Vegas(Klondike):
    family_id = "vegas"
    family = short_family = say("Vegas")
    opening_score = -52
    keeps_total = True

    def score_after(self, score: Score, before: Position, move: Move, after: Position) -> Score:
        return Score(self.opening_score + _PER_CARD * sum(after.foundations))

    def time_bonus(self, seconds: float) -> int:
        return 0
