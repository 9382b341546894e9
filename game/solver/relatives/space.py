"""The positions of a game, as the search holds them, and the steps that can never be wrong."""

from collections.abc import Hashable
from typing import TypeAlias

from game.engine.cards import DECK, SUITS
from game.engine.moves import COLUMNS, DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import ALL, BIT, BOTH, CARD, KINGS, PARENTS, bits, child_kinds, kinds_of, safe_cards
from game.solver.relatives.piles import LinkedColumn, LinkedColumns, moved, piles_of, without_card
from game.solver.relatives.talon import ANY_NUMBER, UNSEEN, Talon, reach_of, without

# The columns, the cards that are home, and the talon. A plain tuple, because the search makes so many.
State: TypeAlias = tuple[LinkedColumns, int, Talon]

# A card, and the index of the column that it goes to, or HOME. It leaves out the draws that reach the card.
Step: TypeAlias = tuple[int, int]
HOME = -1
FROM_THE_STOCK: Step = 0, 0  # a row, or for Hint the next draw

# A state, and the steps that led to it.
Way: TypeAlias = tuple[State, tuple[Step, ...]]


def move_of(step: Step) -> Move:
    card, target = step
    return Move(CARD[card], FOUNDATION if target == HOME else COLUMNS[target]) if card else DRAW


class Space:
    """What the rules say, in the search's terms. Without `sees_all` it holds only what a player has seen."""

    def __init__(self, rules: Rules, position: Position, sees_all: bool = True) -> None:
        self.draw, self.deals_rows = rules.mechanics.draw, rules.mechanics.deals_rows
        self.gap_cards = bits(card for card in DECK if rules.mechanics.gap in ("", card[0]))
        self.home_cards = ALL if rules.mechanics.has_foundations else 0
        stock = [BIT[card] for card in position.stock]
        redeals = rules.redeals_left(position)
        if not sees_all and position.unseen_stock:
            stock = [] if self.deals_rows else [UNSEEN] * len(stock)
        cards = (*(BIT[card] for card in position.waste), *stock)
        self.start: State = (
            piles_of(position.columns, sees_all),
            sum(bits(position.foundation(suit)) for suit in SUITS),
            (cards, len(position.waste), ANY_NUMBER if redeals is None else redeals),
        )

    def has_rows_left(self, state: State) -> bool:
        _, _, (cards, _, _) = state
        return self.deals_rows and bool(cards)

    def can_finish(self, state: State) -> bool:
        piles, _, (cards, _, _) = state
        return not cards and not any(pile.buried for pile in piles)

    def bases(self, piles: LinkedColumns) -> list[LinkedColumn]:
        """The piles whose head cannot come back once it has moved, without their laid cards."""
        return [pile.base for pile in piles if pile.buried or pile.head & ~self.gap_cards]

    def identify(self, state: State) -> tuple[Hashable, int]:
        """A name for the position, and the set of choices that its talon gives, never empty.

        With no row to come, it makes no difference which twin or gap a run lies on: it can move over
        whenever that matters. And whichever card a win takes first from the talon, any position of the
        same name that has that choice can take it too.
        """
        piles, home, talon = state
        if self.has_rows_left(state):
            return (*piles, len(talon[0])), 1
        reach = reach_of(talon, self.draw)
        return (*self.bases(piles), home, reach.cards), reach.choices or 1

    def settle(self, state: State) -> Way:
        steps: tuple[Step, ...] = ()
        while way := self._safe_step(state) or self.join(state):
            state, steps = way[0], steps + way[1]
        return state, steps

    def join(self, state: State) -> Way | None:
        """Moves a run from a gap onto a parent. Whatever wanted that parent can have the gap."""
        piles, home, talon = state
        if self.gap_cards == KINGS or self.has_rows_left(state):
            return None
        ends = heads = 0
        for pile in piles:
            ends |= pile.end
            if not pile.buried:
                heads |= pile.head
        if not (cards := heads & self.gap_cards & child_kinds(kinds_of(ends)) * BOTH):
            return None
        card = cards & -cards
        source = next(at for at, pile in enumerate(piles) if pile.head == card)
        target = next(at for at, pile in enumerate(piles) if pile.end & PARENTS[card])
        return (moved(piles, source, piles[source].run, target), home, talon), ((card, target),)

    def _safe_step(self, state: State) -> Way | None:
        """Sends home a card that the columns can never need, unless that regroups a later pass."""
        piles, home, talon = state
        safe = safe_cards(home) & self.home_cards
        for at, pile in enumerate(piles):
            if card := pile.end & safe:
                return (without_card(piles, at, card), home | card, talon), ((card, HOME),)
        cards, drawn, redeals = talon
        if (
            drawn
            and (card := cards[drawn - 1] & safe)
            and (self.draw == 1 or not redeals or drawn == len(cards))
        ):
            return (piles, home | card, without(talon, drawn - 1, redeals)), ((card, HOME),)
        return None
