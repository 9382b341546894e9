"""The stock and the waste together, as the set of cards that drawing can reach.

Passes are free and unlimited, so the search has no draws: it takes any card within reach.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from game.engine.position import Position
from game.solver.klondike.bits import BIT

# The cards that are drawn in threes, in order; and all that a pass from the start reaches.
Pass: TypeAlias = tuple[tuple[int, ...], int]

_remembered = lru_cache(maxsize=8192)


class Talon:
    """The first `in_threes` cards are drawn three at a time. The others are `free`: always in reach.

    Its three questions are the functions below, with their first arguments filled in and
    their answers remembered: `fresh_pass(stock)`, `near_after(stock, card)`, `hope(stock, playable)`.
    """

    def __init__(self, position: Position, in_threes: int) -> None:
        cards = [BIT[card] for card in position.waste + position.stock]
        self.cards = sum(cards)
        self.free = sum(cards[in_threes:])
        self.fresh_pass = _remembered(partial(_fresh_pass, cards[:in_threes], self.free))
        self.near_after = _remembered(partial(_near_after, self.fresh_pass))
        self.hope = _remembered(partial(_hope, self.fresh_pass))
        self.near = _reach(self.fresh_pass(self.cards), len(position.waste))


def _fresh_pass(order: list[int], free: int, stock: int) -> Pass:
    cards = tuple([card for card in order if card & stock])
    return cards, sum(cards[2::3]) | sum(cards[-1:]) | stock & free


def _reach(fresh_pass: Pass, waste_size: int) -> int:
    cards, fresh = fresh_pass
    return fresh | sum(cards[waste_size - 1 :: 3]) if waste_size else fresh


def _near_after(fresh_pass: Callable[[int], Pass], stock: int, card: int) -> int:
    """The cards within reach once this one, which is not free, has been taken."""
    return _reach(fresh_pass(stock ^ card), fresh_pass(stock)[0].index(card))


def _hope(fresh_pass: Callable[[int], Pass], stock: int, playable: int) -> int:
    """At least every card that could come within reach by taking some of the playable ones.

    Taking a card shows the one before it, and shifts the threes behind it by one place.
    Behind a second playable card, any shift is possible.
    """
    cards = fresh_pass(stock)[0]
    spots = [at for at, card in enumerate(cards) if card & playable][:2]
    if not spots:
        return 0
    first = spots[0]
    found = sum(cards[first + 3 :: 3]) | sum(cards[first // 3 * 3 + 3 :: 3])
    if first:
        found |= cards[first - 1]
    if len(spots) == 2:
        found |= sum(cards[spots[1] - 1 :])
    return found | fresh_pass(stock)[1]
