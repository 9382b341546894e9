"""A column, and what it costs. Equal columns are one object, so each is judged once."""

from functools import cached_property
from itertools import pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

from game.engine.cards import KING, SUITS, Card, rank, suit
from game.engine.position import Position

RANK = 15  # a mask
DOWN = 64  # is added to a card that is face down
UNSEEN = 15  # a card that Hint may not know. It fits nothing.
# A tag's lowest bits count the work that is left, in which a face-down card is HIDDEN. Then come columns.
HIDDEN, WORK = 1 << 9, (1 << 16) - 1

_WHOLE_RUNS = tuple(bytes(range(16 * each + KING, 16 * each, -1)) for each in range(4))


class Costs(NamedTuple):
    """What each feature of a column adds. An empty column costs nothing."""

    hidden: float  # a face-down card
    off_suit: float  # a card on the next rank of another suit
    stranger: float  # a card on any other rank
    uphill: float  # more, if that rank is lower
    occupied: float
    mess: float  # times the root of hidden cards and strangers, so that short columns are cleared first
    off_suit_mess: float  # the share of a stranger that an off-suit card is there
    root_hidden: float
    ace_last: float
    long_run: float  # times the square of each run's length
    turned: float = 0  # an unseen card that has just turned up
    in_order: float = 0  # nothing hidden, and no stranger


class Column(dict[bytes, "Column"]):
    """Indexed by some cards, it gives the column with those laid on it."""

    def __init__(self, cards: bytes, pool: "Pool") -> None:
        self.cards = cards
        self.end = cards[-1] if cards else 0
        self._pool = pool
        self.cost, work, self._run = _judged(cards, pool.costs) if cards else (0, 0, 0)
        # A bit for the last card, and one for each card that the rest of its run lies on.
        self.end_bit = 1 << self.end
        self.inner_bits = ((1 << self._run) - 2) << self.end if cards else 0
        # Tags add up to a name for the table that ignores the order of its columns.
        self.tag = pool.chance.getrandbits(60) << 20 | 1 << 16 | work if cards else 0

    def __missing__(self, cards: bytes) -> "Column":
        column = self[cards] = self._pool[self.cards + cards]
        return column

    @cached_property
    def lifts(self) -> list[tuple[bytes, "Column"]]:
        """Each run that can be lifted, longest first, with what it leaves."""
        counts = range(0 if self.end == UNSEEN else self._run, 0, -1)
        return [(self.cards[-count:], self._pool[self.cards[:-count]]) for count in counts]


class Pool(dict[bytes, Column]):
    """Gives the column that some cards become, once a whole run has left and a card has turned."""

    def __init__(self, costs: Costs) -> None:
        self.costs, self.chance = costs, Random(1)

    def __missing__(self, cards: bytes) -> Column:
        if cards.endswith(_WHOLE_RUNS):
            column = self[cards[:-KING]]
        elif cards and cards[-1] >= DOWN:
            column = self[cards[:-1] + bytes([cards[-1] - DOWN])]
        else:
            column = Column(cards, self)
        self[cards] = column
        return column

    def columns_of(self, position: Position, sees_all: bool) -> list[Column]:
        return [
            self[
                bytes(
                    [
                        *(DOWN + (code(card) if sees_all else UNSEEN) for card in each.down),
                        *map(code, each.up),
                    ]
                )
            ]
            for each in position.columns
        ]


def columns_in(tag: int) -> int:
    """Those that are not empty."""
    return tag >> 16 & 15


def code(card: Card) -> int:
    return 16 * SUITS.index(suit(card)) + rank(card)


def _judged(cards: bytes, per: Costs) -> tuple[int, int, int]:
    """Its cost, its work and its last run's length. Only a move that is for good lowers a table's work."""
    hidden = off_suit = strangers = 0
    cost, run = per.occupied, 1
    for under, card in pairwise(cards):
        if under >= DOWN:
            hidden += 1
        elif under == card + 1:
            cost += per.long_run * (2 * run + 1)
            run += 1
        elif under & RANK == (card & RANK) + 1:
            off_suit, run = off_suit + 1, 1
        else:
            strangers, run = strangers + 1, 1
            cost += per.uphill * (card & RANK > under & RANK)
    cost += per.hidden * hidden + per.off_suit * off_suit + per.stranger * strangers
    cost += per.mess * sqrt(hidden + strangers + per.off_suit_mess * off_suit) + per.root_hidden * sqrt(
        hidden
    )
    cost += per.in_order * (not hidden + strangers)
    cost += per.turned * (cards[-1] == UNSEEN) + per.ace_last * (cards[-1] & RANK == 1)
    return round(cost), HIDDEN * hidden + strangers + len(cards), run
