"""A position as a few sets of cards, and what one step does to it.

A *head* is the first face-up card of a column, unless it is a King with nothing under it.
Every other face-up card in a column is *laid*.
"""

from typing import TypeAlias

from game.engine.cards import SUITS
from game.engine.position import Position
from game.solver.bits import ACES, BIT, BOTH, KIND, KINGS, bare_cards, bits, places
from game.solver.klondike.talon import Talon

# A plain tuple, because the search makes millions:
#   home   the cards on the foundations
#   up     the face-up cards in the columns
#   laid   those of them that are not heads
#   stock  the cards in the stock and the waste
#   near   those of them that drawing can reach
#   gaps   the number of empty columns
State: TypeAlias = tuple[int, int, int, int, int, int]
HOME, UP, LAID, STOCK, NEAR, GAPS = range(6)

# A card, and whether it goes home; if not, it is laid on a parent or, if a King, in a gap.
Step: TypeAlias = tuple[int, bool]


class Model:
    """What stays fixed during a search from one position.

    `in_threes` is as for `Talon`. `open_twins` makes it the easier game of `twins`.
    """

    def __init__(self, position: Position, in_threes: int, open_twins: bool = False) -> None:
        self.talon = Talon(position, in_threes)
        self.open_twins = (self.talon.free >> 28 & self.talon.free) * BOTH if open_twins else 0
        self.below: dict[int, int] = {}  # for each head or face-down card, the card under it, or 0
        self.depth: dict[int, int] = {}  # and how many lie under it
        up = laid = gaps = 0
        for column in position.columns:
            under = 0
            for depth, card in enumerate(column.down + column.up[:1]):
                self.below[BIT[card]], self.depth[BIT[card]] = under, depth
                under = BIT[card]
            up |= bits(column.up)
            laid |= bits(column.up[1:])
            gaps += not column.up
        self.covering = sum(card for card, under in self.below.items() if under)  # cards that hide another
        self.floor_kings = sum(self.below) & ~self.covering & KINGS
        home = sum(bits(position.foundation(suit)) for suit in SUITS)
        self.start: State = home, up, laid | up & self.floor_kings, self.talon.cards, self.talon.near, gaps

    def allows(self, state: State, card: int, goes_home: bool) -> bool:
        home, up, laid, _, near, gaps = state
        if goes_home:
            return bool(card & (home + ACES) and (card & near or card & up & bare_cards(places(up, laid))))
        if not card & (near | up ^ laid | home & ~(home >> 1)):
            return False
        return bool(gaps if card & KINGS else places(up, laid) & KIND[card])

    def play(self, state: State, card: int, goes_home: bool) -> State:
        """The state after a step, which must be legal."""
        home, up, laid, stock, near, gaps = state
        if card & stock:
            near = near ^ card if card & self.talon.free else self.talon.near_after(stock, card)
            stock ^= card
        elif card & home:
            home ^= card
        elif card & laid:
            gaps += card & KINGS > 0
        elif under := self.below[card]:
            up |= under
            laid |= under & self.floor_kings
        else:
            gaps += 1
        if goes_home:
            return home | card, up & ~card, laid & ~card, stock, near, gaps
        return home, up | card, laid | card, stock, near, gaps - (card & KINGS > 0)


def real_model(position: Position, draw: int) -> Model:
    """In draw 1, every card of the stock is always within reach."""
    return Model(position, 0 if draw == 1 else len(position.waste + position.stock))
