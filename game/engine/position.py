"""Where every card lies. A position never changes: a move makes a new one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.engine.cards import RANKS, SUITS, Card, Cards, face, suit
from game.engine.moves import CELL, CELLS, COLUMN_INDEX, COLUMNS, FOUNDATION, STOCK, WASTE, Pile


@dataclass(frozen=True, slots=True)
class Column:
    """Both parts run from the bottom of the pile to its top."""

    down: Cards
    up: Cards

    def without(self, count: int) -> "Column":
        """With its last cards gone. A face-down card left uncovered turns up by itself."""
        if count < len(self.up):
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])

    @property
    def ends_in_a_whole_run(self) -> bool:
        """King to Ace, in one suit."""
        last = self.up[-13:]
        return len(last) == 13 and list(map(face, last)) == [each + suit(last[0]) for each in RANKS[::-1]]


@dataclass(frozen=True, slots=True)
class Position:
    columns: tuple[Column, ...]
    stock: Cards  # the first is drawn first
    waste: Cards = ()  # the last is on top
    foundations: tuple[int, ...] = (0, 0, 0, 0)  # the top rank of each suit, in the order of SUITS
    redeals_used: int = 0  # counted only where the rules limit them
    unseen_stock: int = 0  # how many cards at the stock's end have never been turned
    cells: Cards = ()  # "" for one that is free
    finished: tuple[Cards, ...] = ()  # the whole runs that have left, in that order

    @property
    def ends(self) -> Cards:
        """The cards that end a column or lie in a cell."""
        return (*(column.up[-1] for column in self.columns if column.up), *filter(None, self.cells))

    @property
    def face_down(self) -> int:
        """How many cards are hidden in the columns."""
        return sum(len(column.down) for column in self.columns)

    @property
    def unseen(self) -> Cards:
        """The cards that the player has yet to see: in the columns, and then in the stock."""
        down = tuple(card for column in self.columns for card in column.down)
        return down + self.stock[len(self.stock) - self.unseen_stock :]

    def with_unseen(self, cards: Iterable[Card]) -> "Position":
        """With those cards, in that order, in the places of its unseen ones."""
        rest = iter(cards)
        columns = tuple(Column(tuple(next(rest) for _ in each.down), each.up) for each in self.columns)
        return replace(
            self, columns=columns, stock=(*self.stock[: len(self.stock) - self.unseen_stock], *rest)
        )

    def height(self, of_suit: str) -> int:
        return self.foundations[SUITS.index(of_suit)]

    def foundation(self, of_suit: str) -> Cards:
        return tuple(letter + of_suit for letter in RANKS[: self.height(of_suit)])

    def foundation_tops(self) -> Cards:
        return tuple(RANKS[top - 1] + s for s, top in zip(SUITS, self.foundations, strict=True) if top)

    def column(self, pile: Pile) -> Column:
        return self.columns[COLUMN_INDEX[pile]]

    def card_named(self, name: Card) -> Card:
        """The card that a move means. "7H@2" is the last face-up 7H in column 2, or "" if none shows."""
        if "@" not in name:
            return name
        return next((card for card in self.column(name[3:]).up[::-1] if face(card) == face(name)), "")

    def pile_of(self, card: Card) -> Pile:
        if "@" in card:
            return card[3:]
        for pile, column in zip(COLUMNS, self.columns, strict=False):
            if card in column.up or card in column.down:
                return pile
        if card in self.waste:
            return WASTE
        if card in self.stock:
            return STOCK
        return CELL if card in self.cells else FOUNDATION

    def run(self, card: Card) -> Cards:
        """The card, and the face-up cards that lie on it in a column."""
        card = self.card_named(card)
        for column in self.columns:
            if card in column.up:
                return column.up[column.up.index(card) :]
        return (card,)

    def end_of(self, pile: Pile) -> Card:
        """The card that a move to that pile lands on in a column, or ""."""
        return "".join(self.column(pile).up[-1:]) if pile in COLUMN_INDEX else ""

    def drawn(self, count: int) -> "Position":
        stock, waste = self.stock[count:], self.waste + self.stock[:count]
        unseen = min(self.unseen_stock, len(stock))
        return Position(
            self.columns, stock, waste, self.foundations, self.redeals_used, unseen, self.cells, self.finished
        )

    def recycled(self, counted: bool = False) -> "Position":
        return replace(self, stock=self.waste, waste=(), redeals_used=self.redeals_used + counted)

    def with_row_dealt(self) -> "Position":
        """A card from the stock on each column, from the left, for as long as there are any."""
        columns = (
            Column(each.down, each.up + self.stock[at : at + 1]) for at, each in enumerate(self.columns)
        )
        stock = self.stock[len(self.columns) :]
        return replace(
            self, columns=tuple(columns), stock=stock, unseen_stock=min(self.unseen_stock, len(stock))
        )

    def moved(self, card: Card, target: Pile) -> "Position":
        """Carries a card and its run to a pile. Whether it may go there is for the rules to say."""
        source, run = self.pile_of(card), self.run(card)
        columns = list(self.columns)
        waste = self.waste
        foundations = list(self.foundations)
        cells = list(self.cells)
        if source == WASTE:
            waste = waste[:-1]
        elif source == CELL:
            cells[cells.index(run[0])] = ""
        elif source == FOUNDATION:
            foundations[SUITS.index(suit(card))] -= 1
        else:
            columns[COLUMN_INDEX[source]] = self.column(source).without(len(run))
        if target == FOUNDATION:
            foundations[SUITS.index(suit(card))] += 1
        elif target in COLUMN_INDEX:
            onto = self.column(target)
            columns[COLUMN_INDEX[target]] = Column(onto.down, onto.up + run)
        else:
            cells[self.cell_for(target)] = run[0]
        rest = self.redeals_used, self.unseen_stock, tuple(cells), self.finished
        return Position(tuple(columns), self.stock, waste, tuple(foundations), *rest)

    def cell_for(self, target: Pile) -> int:
        return self.cells.index("") if target == CELL else CELLS.index(target)

    def without_whole_runs(self) -> "Position":
        if not (runs := tuple(each.up[-13:] for each in self.columns if each.ends_in_a_whole_run)):
            return self
        columns = tuple(each.without(13) if each.ends_in_a_whole_run else each for each in self.columns)
        return replace(self, columns=columns, finished=self.finished + runs)
