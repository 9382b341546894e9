"""A column, and what it costs. Equal columns are one object, so each is judged once."""

from game.solver.bits import CARD, PARENTS, RANK
from game.solver.freecell import costs

# A key has six bits for each card, above those that a set of cards takes.
_SHIFT = {card: 56 + 6 * number for number, card in enumerate(CARD)}
_CODE = {card: number for number, card in enumerate((0, *CARD), 1)}


class Column:
    """`Column()` is an empty one."""

    __slots__ = ("_above", "breaks", "cards", "cost", "end", "key", "lifts", "lowest", "size", "under")

    def __init__(self, under: "Column | None" = None, card: int = 0) -> None:
        self.under: Column = under or self
        self.end = card
        self._above: dict[int, Column] = {}
        self.cards = self.size = self.cost = 0
        self.breaks = 0  # cards that lie on one that they do not follow
        self.key = 0  # what each card lies on. The columns' keys add up to a name that ignores their order.
        self.lowest = 13
        # Each run that can be lifted, shortest first: its cards, their parents, and the column without it.
        self.lifts: tuple[tuple[tuple[int, ...], int, Column], ...] = ()
        if under:
            rank = RANK[card]
            self.cards = under.cards | card
            self.size = under.size + 1
            self.lowest = min(under.lowest, rank)
            self.key = under.key | _CODE[under.end] << _SHIFT[card]
            self.breaks = under.breaks
            self.lifts = (((card,), PARENTS[card], under),)
            self.cost = under.cost + costs.PER_CARD + costs.PER_RANK_BURIED * (13 - under.lowest)
            self.cost += costs.ON_A_LOWER_CARD * (rank > under.lowest)
            if PARENTS[card] & under.end:
                self.lifts += tuple([((*run, card), parents, left) for run, parents, left in under.lifts])
            elif under.end:
                self.breaks += 1
                self.cost += (
                    costs.PER_BREAK + costs.PER_PARENT_BURIED * (PARENTS[card] & under.cards).bit_count()
                )
            else:
                self.cost += costs.PER_COLUMN + costs.PER_RANK_UNDER_A_KING * (13 - rank)

    def plus(self, cards: tuple[int, ...]) -> "Column":
        column = self
        for card in cards:
            if not (above := column._above.get(card)):
                above = column._above[card] = Column(column, card)
            column = above
        return column
