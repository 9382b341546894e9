"""The stock and the waste together, as the set of cards that drawing can reach.

Passes are free and unlimited, so the search has no draws: it takes any card within reach.
"""

from game.engine.position import Position
from game.solver.klondike.bits import BIT


class Talon:
    """The first `in_threes` cards are drawn three at a time. The others are `free`: always in reach."""

    def __init__(self, position: Position, in_threes: int) -> None:
        cards = [BIT[card] for card in position.waste + position.stock]
        self.cards = sum(cards)
        self.free = sum(cards[in_threes:])
        self._order = cards[:in_threes]
        self._passes: dict[int, tuple[list[int], int]] = {}
        self.near = self._reach(self.cards, len(position.waste))

    def fresh_pass(self, stock: int) -> tuple[list[int], int]:
        """The cards that are drawn in threes, in order; and all that a pass from the start reaches."""
        found = self._passes.get(stock)
        if found is None:
            cards = [card for card in self._order if card & stock]
            reach = sum(cards[2::3]) | sum(cards[-1:]) | stock & self.free
            found = self._passes[stock] = cards, reach
        return found

    def near_after(self, stock: int, card: int) -> int:
        """The cards within reach once this one, which is not free, has been taken."""
        return self._reach(stock ^ card, self.fresh_pass(stock)[0].index(card))

    def _reach(self, stock: int, waste_size: int) -> int:
        cards, fresh = self.fresh_pass(stock)
        return fresh | sum(cards[waste_size - 1 :: 3]) if waste_size else fresh
