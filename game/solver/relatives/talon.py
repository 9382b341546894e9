"""The stock and the waste together. The search has no draws: it takes any card that drawing can reach."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.solver.bits import ALL

ANY_NUMBER = -1  # of redeals
UNSEEN = 0  # a card of the stock that Hint may not know

# Its cards in order, the waste's first; how many of them the waste holds; and the redeals that are left.
Talon: TypeAlias = tuple[tuple[int, ...], int, int]


class Reach(NamedTuple):
    # Soonest first: each card that drawing shows, its place in the talon, and the redeals left by then.
    takes: tuple[tuple[int, int, int], ...]
    cards: int  # the whole talon, as a set
    near: int  # the cards of `takes`
    # A set of cards for each number of redeals: those that can be taken with at least so many left.
    choices: int


@lru_cache(maxsize=2048)
def reach_of(talon: Talon, draw: int) -> Reach:
    """A card is only ever taken at its first showing: to wait a pass would leave the same, less a redeal."""
    cards, drawn, redeals = talon
    passes = [(drawn or draw, redeals)]
    if redeals and UNSEEN not in cards[-1:]:
        passes.append((draw, max(redeals - 1, ANY_NUMBER)))
    takes = []
    near = 0
    choices = 0
    for first, left in passes if cards else ():
        for at in (*range(first - 1, len(cards), draw), len(cards) - 1):
            if cards[at] & ~near:
                near |= cards[at]
                takes.append((cards[at], at, left))
        for layer in range(max(left, 0) + 1):
            choices |= near << layer * ALL.bit_length()
    return Reach(tuple(takes), sum(cards), near, choices)


def without(talon: Talon, at: int, redeals: int) -> Talon:
    """Once the card at that place has been reached and taken."""
    cards = talon[0]
    return cards[:at] + cards[at + 1 :], at, redeals
