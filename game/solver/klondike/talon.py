"""The stock and the waste together, as the set of cards that drawing can reach.

Passes are free and unlimited, so the search has no draws: it takes any card within reach.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from game.engine.position import Position
from game.solver.bits import BIT

# The cards that are drawn in threes, in order; all that a pass from the start reaches;
# and the sets of cards that come first, second and third in their three.
Pass: TypeAlias = tuple[tuple[int, ...], int, tuple[int, int, int]]

# Larger caches gain little, and take longer than a slice to free.
_remembered = lru_cache(maxsize=2048)


class Talon:
    """The first `in_threes` cards are drawn three at a time. The others are `free`: always in reach.

    Its three questions are the functions below, with their first arguments filled in and
    their answers remembered: `fresh_pass(stock)`, `near_after(stock, card)`, `maybe_near(stock, playable)`.
    """

    def __init__(self, position: Position, in_threes: int) -> None:
        cards = [BIT[card] for card in position.waste + position.stock]
        order = cards[:in_threes]
        behind = [sum(order[at + 1 :]) for at in range(len(order))]
        self.cards = sum(cards)
        self.free = sum(cards[in_threes:])
        self.fresh_pass = _remembered(partial(_fresh_pass, order, self.free))
        self.near_after = _remembered(partial(_near_after, self.fresh_pass))
        self.maybe_near = _remembered(
            partial(_maybe_near, self.fresh_pass, dict(zip(order, behind, strict=True)))
        )
        self.near = _reach(self.fresh_pass(self.cards), len(position.waste))


def _fresh_pass(order: list[int], free: int, stock: int) -> Pass:
    cards = tuple([card for card in order if card & stock])
    thirds = sum(cards[::3]), sum(cards[1::3]), sum(cards[2::3])
    return cards, thirds[2] | (cards[-1] if cards else 0) | stock & free, thirds


def _reach(fresh_pass: Pass, waste_size: int) -> int:
    cards, fresh, _ = fresh_pass
    return fresh | sum(cards[waste_size - 1 :: 3]) if waste_size else fresh


def _near_after(fresh_pass: Callable[[int], Pass], stock: int, card: int) -> int:
    """The cards within reach once this one, which is not free, has been taken."""
    cards, _, _ = fresh_pass(stock)
    return _reach(fresh_pass(stock ^ card), cards.index(card))


def _maybe_near(fresh_pass: Callable[[int], Pass], behind: dict[int, int], stock: int, playable: int) -> int:
    """At least every card that could come within reach by taking some of the playable ones.

    Taking a card shows the one before it. Behind it, this pass goes on in threes from there,
    and the next finds the threes shifted by one. Behind a second such card, any shift is possible.
    """
    cards, _, thirds = fresh_pass(stock)
    found = previous = 0
    is_first = True
    for card in cards:
        if card & playable:
            if not is_first:
                return found | previous | behind[card] & stock
            found = previous | behind[card] & (thirds[cards.index(card) % 3] | thirds[0])
            is_first = False
        previous = card
    return found
