"""Solves Westcliff Strict.

Suits do not matter, so as in Klondike the search forgets which twin a card lies on. A *head*
is a face-up card on a face-down one, and every other face-up card in a pile is *laid*.

A build with nothing under it joins a parent as soon as there is one. That loses no win: the
only card that could have wanted the parent is its twin, which can have the empty pile instead.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from game.engine.cards import Card, fits
from game.engine.moves import COLUMNS, DRAW, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import BIT, BOTH, CARD, KINGS, LOW, bits, child_kinds, each, places
from game.solver.explorer import Explorer
from game.solver.jobs import Steps
from game.solver.noise import card_bonuses
from game.solver.solution import Solution

# The heads, the laid cards, the discards as a set of places in the deck, and how many are dealt.
State: TypeAlias = tuple[int, int, int, int]

# A step is a head or a discard to lay, or this.
DEAL = 0


class WestcliffSpace:
    def __init__(self, position: Position) -> None:
        self._piles = len(position.columns)
        self._deck = [BIT[card] for card in position.waste + position.stock]
        self._below: dict[int, int] = {}
        self._gap_worth = {card: 1 + 10 * (card & KINGS > 0) for card in self._deck}
        heads = laid = 0
        for column in position.columns:
            pile = [BIT[card] for card in column.down + column.up[:1]]
            for depth, (under, card) in enumerate(pairwise(pile), 1):
                self._below[card] = under
                self._gap_worth[card] = 7 - depth + 10 * (card & KINGS > 0)
            heads |= pile[-1] if column.down else 0
            laid |= bits(column.up)
        self._covering = sum(self._below)
        self._bonus = dict.fromkeys(CARD, 0)
        self.start: State = heads, laid & ~heads, 2 ** len(position.waste) - 1, len(position.waste)

    def settle(self, state: State) -> tuple[State, Sequence[int]]:
        """Lays each card whose parents are both face up: its twin keeps a place, so nothing is lost."""
        steps: list[int] = []
        while True:
            heads, laid, _, _ = state
            up = heads | laid
            sure = self._movable(state) & child_kinds(up >> 28 & up) * BOTH
            if not sure:
                return state, steps
            steps.append(sure & -sure)
            state = self._lay(state, steps[-1])

    def is_won(self, state: State) -> bool:
        heads, _, discards, dealt = state
        return not heads and not discards and dealt == len(self._deck)

    def identify(self, state: State) -> tuple[int, int, int]:
        heads, _, discards, dealt = state
        return heads, discards << 6 | dealt, 1

    def shuffle(self, run: int) -> None:
        self._bonus = card_bonuses(run, 40)

    def branches(self, state: State) -> Iterator[tuple[State, Sequence[int]]]:
        heads, laid, discards, dealt = state
        room = places(heads | laid, laid) * BOTH
        movable = self._movable(state)
        options = [(30 + self._bonus[card], card) for card in each(movable & room)]
        if self._has_gap(heads, laid):
            options += [(self._gap_worth[card] + self._bonus[card], card) for card in each(movable & ~room)]
        if dealt < len(self._deck):
            options.append((self._bonus[self._deck[dealt]], DEAL))
        for _, step in sorted(options, reverse=True):
            if step == DEAL:
                yield (heads, laid, discards | 1 << dealt, dealt + 1), (step,)
            else:
                yield self._lay(state, step), (step,)

    def _movable(self, state: State) -> int:
        heads, _, discards, _ = state
        return heads | self._deck[discards.bit_length() - 1] if discards else heads

    def _has_gap(self, heads: int, laid: int) -> bool:
        """A pile is taken up by each head, and by each laid card that has no parent to lie on."""
        up = heads | laid
        firsts = (laid >> 28 | laid) & LOW & ~child_kinds((up >> 28 | up) & LOW)
        seconds = laid >> 28 & laid & ~child_kinds(up >> 28 & up)
        return heads.bit_count() + firsts.bit_count() + seconds.bit_count() < self._piles

    def _lay(self, state: State, card: int) -> State:
        heads, laid, discards, dealt = state
        if not card & heads:
            return heads, laid | card, discards ^ 1 << discards.bit_length() - 1, dealt
        under = self._below[card]
        return heads ^ card | under & self._covering, laid | card | under & ~self._covering, discards, dealt


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    explorer = Explorer(WestcliffSpace(position))
    yield from explorer.finish(effort)
    if explorer.verdict != "winnable":
        return Solution(explorer.verdict)
    moves = yield from _write_out(position, [CARD[step] for step in explorer.line if step != DEAL])
    return Solution("winnable", moves)


def polish(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    """No move of this game can be taken back, so a line needs only fitting to the position."""
    return _write_out(position, [move.card for move in rough if move != DRAW])


def _write_out(position: Position, cards: Sequence[Card]) -> Steps[tuple[Move, ...]]:
    """Lays the cards in this order, with the deals that reach them and the joining of builds between."""
    moves: list[Move] = []
    position = _join_builds(position, moves)
    for card in cards:
        yield
        if card in position.stock:
            count = position.stock.index(card) + 1
            position = position.drawn(count)
            moves += [DRAW] * count
        elif card not in (*position.waste[-1:], *(c.up[0] for c in position.columns if c.down)):
            continue  # it is laid already, or out of reach
        gaps = (pile for pile, column in zip(COLUMNS, position.columns, strict=True) if not column.up)
        if target := _parent_pile(position, card) or next(gaps, None):
            moves.append(Move(card, target))
            position = _join_builds(position.moved(card, target), moves)
    return tuple(moves)


def _join_builds(position: Position, moves: list[Move]) -> Position:
    """Moves each build that has nothing under it onto a parent, and adds that to the moves."""
    for index in range(len(position.columns)):
        column = position.columns[index]
        if column.up and not column.down and (target := _parent_pile(position, column.up[0])):
            moves.append(Move(column.up[0], target))
            position = position.moved(column.up[0], target)
    return position


def _parent_pile(position: Position, card: Card) -> str | None:
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        if column.up and fits(card, column.up[-1]):
            return pile
    return None
