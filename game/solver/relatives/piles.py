"""A column as a stack of runs. Equal columns are one object, so they are quick to compare and to judge."""

from typing import TypeAlias

from game.engine.position import Column
from game.solver.bits import BIT, LOWER_IN_SUIT, PARENTS, RANK, each

FACE_DOWN = 1 << 13  # a card that Hint may not see. It is no card's bit, and fits nothing.


class LinkedColumn:
    """Only its top `run` can move. Each face-down card is a run of its own. `LinkedColumn()` is empty."""

    __slots__ = ("_above", "base", "buried", "depth", "end", "head", "hidden", "run", "tangle", "under")

    def __init__(self, under: "LinkedColumn | None" = None, run: int = 0) -> None:
        cards = sorted(each(run), key=RANK.__getitem__) if run & run - 1 else [run]
        self.run = run
        self.head = cards[-1]
        self.end = cards[0]
        self.under: LinkedColumn = under or self
        self.buried: int = 0  # the cards under the run
        self.depth: int = 0  # how many runs those make
        self.hidden: int = 0  # how many of those are FACE_DOWN
        self.tangle: int = 0  # how often a run lies over a card that its head is waiting for
        if under and under.run:
            self.buried, self.depth = under.buried | under.run, under.depth + 1
            self.hidden = under.hidden + (under.run == FACE_DOWN)
            awaited = 0 if run == FACE_DOWN else LOWER_IN_SUIT[self.head] | PARENTS[self.head]
            self.tangle = under.tangle + (awaited & self.buried).bit_count()
        self._above: dict[int, LinkedColumn] = {}
        self.base: LinkedColumn = (
            self if run == self.head else self.under.topped(self.head)
        )  # without its laid cards

    def topped(self, run: int) -> "LinkedColumn":
        """With a new run over it."""
        linked = self._above.get(run)
        if linked is None:
            linked = self._above[run] = LinkedColumn(self, run)
        return linked

    def plus(self, cards: int) -> "LinkedColumn":
        """With cards that go on from its run, or start it."""
        return self.under.topped(self.run | cards)

    def minus(self, cards: int) -> "LinkedColumn":
        return self.under.topped(self.run ^ cards) if cards != self.run else self.under

    def dealt(self, card: int) -> "LinkedColumn":
        return self.plus(card) if PARENTS[card] & self.end else self.topped(card)


LinkedColumns: TypeAlias = tuple[LinkedColumn, ...]


def piles_of(columns: tuple[Column, ...], sees_all: bool) -> LinkedColumns:
    piles, empty = [], LinkedColumn()
    for column in columns:
        linked = empty
        for card in column.down:
            linked = linked.topped(BIT[card] if sees_all else FACE_DOWN)
        for at, card in enumerate(column.up):
            linked = linked.dealt(BIT[card]) if at else linked.topped(BIT[card])
        piles.append(linked)
    return tuple(piles)


def with_card(piles: LinkedColumns, at: int, card: int) -> LinkedColumns:
    changed = list(piles)
    changed[at] = piles[at].plus(card)
    return tuple(changed)


def without_card(piles: LinkedColumns, at: int, card: int) -> LinkedColumns:
    changed = list(piles)
    changed[at] = piles[at].minus(card)
    return tuple(changed)


def moved(piles: LinkedColumns, source: int, cards: int, target: int) -> LinkedColumns:
    changed = list(piles)
    changed[source], changed[target] = piles[source].minus(cards), piles[target].plus(cards)
    return tuple(changed)
