"""How a game plays, as one value. It has no words and no score, so games that play alike share a search."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.engine.cards import SUITS, Card, Cards, fits, is_red, pack_of, rank, suit
from game.engine.deals import shuffled
from game.engine.position import Column, Position


@dataclass(frozen=True, slots=True)
class Mechanics:
    heights: tuple[int, ...]  # the cards dealt to each column; the rest are the stock
    face_up: int = 1  # how many of each column's last cards are dealt face up
    packs: str = SUITS  # the suit of each 13 cards
    shuffle: Callable[[Cards, int], Cards] = shuffled
    # A card goes on one that is a rank higher, and of:
    build: Literal["other colour", "any suit"] = "other colour"
    # What may be picked up from a column.
    lift: Literal["run", "run of one suit", "whole build", "any card"] = "run"
    gap: str = ""  # the only rank that starts an empty column, if there is one
    # It is drawn to a waste, once or with redeals; or dealt in rows, "full" if no column may be empty.
    stock: Literal["none", "once", "redeals", "rows", "full rows"] = "once"
    draw: int = 1
    most_redeals: int | None = None  # where there are any; None for no limit
    cells: int = 0  # with any, a run moves only if they and the empty columns could carry it
    # Where the cards end: on foundations; as four builds in the columns; or in runs of a suit, which leave.
    goal: Literal["foundations", "builds", "runs"] = "foundations"
    comes_down: bool = True  # a foundation's top card may return

    @property
    def has_foundations(self) -> bool:
        return self.goal == "foundations"

    @property
    def has_stock(self) -> bool:
        return self.stock != "none"

    @property
    def has_waste(self) -> bool:
        return self.stock in ("once", "redeals")

    @property
    def redeals(self) -> bool:
        return self.stock == "redeals"

    @property
    def deals_rows(self) -> bool:
        return self.stock in ("rows", "full rows")

    @property
    def leafs_freely(self) -> bool:
        """Whether the player can look through the stock as often as they like."""
        return self.redeals and self.most_redeals is None

    @property
    def hides_nothing(self) -> bool:
        return not self.has_stock and self.face_up >= max(self.heights)

    @property
    def faces_repeat(self) -> bool:
        return self.packs != SUITS

    @property
    def pack(self) -> Cards:
        return pack_of(self.packs)

    def deal(self, number: int) -> Position:
        """Row by row, left to right, skipping the columns that are full."""
        deck, shown = iter(self.shuffle(self.pack, number)), self.face_up
        piles: list[list[Card]] = [[] for _ in self.heights]
        for row in range(max(self.heights)):
            for pile, height in zip(piles, self.heights, strict=True):
                if row < height:
                    pile.append(next(deck))
        columns = tuple(Column(tuple(pile[:-shown]), tuple(pile[-shown:])) for pile in piles)
        stock = tuple(deck)
        return Position(columns, stock, unseen_stock=len(stock), cells=("",) * self.cells)

    def fits(self, card: Card, onto: Card) -> bool:
        return fits(card, onto) if self.build == "other colour" else rank(onto) == rank(card) + 1

    def joins(self, card: Card, onto: Card) -> bool:
        """Whether the two make a run."""
        return self.fits(card, onto) and (self.lift != "run of one suit" or suit(card) == suit(onto))

    def end_run(self, column: Column) -> Cards:
        start = len(column.up) - 1
        while start > 0 and self.joins(column.up[start], column.up[start - 1]):
            start -= 1
        return column.up[start:]

    def liftable(self, column: Column) -> Cards:
        return column.up if self.lift == "any card" else self.end_run(column)

    def longest_run(self, position: Position, into_a_gap: bool = False) -> int:
        """The most cards that move at once, in a game with cells."""
        gaps = sum(not column.up for column in position.columns)
        return (position.cells.count("") + 1) << (gaps - into_a_gap)

    def is_safe(self, position: Position, card: Card) -> bool:
        """Whether the card can go to its foundation, and the columns can never need it.

        Whatever could be built on such a card is up already, or could go up at that same moment.
        """
        if not self.has_foundations or position.height(suit(card)) != rank(card) - 1:
            return False
        if self.lift == "any card" or self.build == "any suit":
            return min(position.foundations) == rank(card) - 1
        red = min(position.height("D"), position.height("H"))
        black = min(position.height("C"), position.height("S"))
        own, other = (red, black) if is_red(card) else (black, red)
        is_childless = other >= rank(card) - 1 and not self.comes_down
        return is_childless or (other >= rank(card) - 2 and own >= rank(card) - 3)
