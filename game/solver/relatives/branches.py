"""The steps worth trying in a position. Each that is left out is left out for a reason given here."""

from collections.abc import Iterator

from game.solver.bits import (
    ACES,
    BOTH,
    CHILDREN,
    PARENTS,
    UP_TO_RANK,
    child_kinds,
    each,
    kinds_of,
    safe_cards,
)
from game.solver.relatives.piles import moved, with_card, without_card
from game.solver.relatives.space import FROM_THE_STOCK, HOME, Space, State, Way
from game.solver.relatives.talon import reach_of, without


def branches(space: Space, state: State, returns: bool = True) -> Iterator[Way]:
    """`returns` says whether cards may come back from home."""
    if space.has_rows_left(state):
        return _before_a_row(space, state, returns)
    return _with_no_row_left(space, state, returns)


def _with_no_row_left(space: Space, state: State, returns: bool) -> Iterator[Way]:
    """One place is enough for a card, and a laid card moves only to free its parent: see `identify`."""
    piles, home, talon = state
    ends = {pile.end: at for at, pile in enumerate(piles)}  # a gap is under 0
    bare = sum(ends)
    room = child_kinds(kinds_of(bare)) * BOTH | (space.gap_cards if 0 in ends else 0)
    due = (home + ACES) & space.home_cards
    safe = safe_cards(home) & space.home_cards

    def place(card: int) -> int:
        parents = PARENTS[card] & bare
        return ends[parents & -parents]

    for at, pile in enumerate(piles):
        head = pile.head
        if head & room and (pile.buried or head & ~space.gap_cards):
            to = place(head)
            yield (moved(piles, at, pile.run, to), home, talon), ((head, to),)
        for card in each(pile.run & due) if pile.run & due else ():
            if card == pile.end:
                yield (without_card(piles, at, card), home | card, talon), ((card, HOME),)
            elif child := pile.run & CHILDREN[card] & room:
                to = place(child)
                freed = moved(piles, at, pile.run & UP_TO_RANK[child], to)
                yield (without_card(freed, at, card), home | card, talon), ((child, to), (card, HOME))

    for card, at, redeals in reach_of(talon, space.draw).takes:
        if card & due:
            yield (piles, home | card, without(talon, at, redeals)), ((card, HOME),)
        if card & room & ~safe:  # a safe card does at least as well at home
            to = place(card)
            laid = with_card(piles, to, card)
            yield (laid, home, without(talon, at, redeals)), ((card, to),)
        elif card & safe and (space.draw == 1 or not redeals):
            break  # taking it on the way to a later card spoils nothing

    for card in _returning(home, room) if returns else ():
        to = place(card)
        yield (with_card(piles, to, card), home ^ card, talon), ((card, to),)


def _before_a_row(space: Space, state: State, returns: bool) -> Iterator[Way]:
    """Every legal move, since it matters what each card of the row lands on."""
    piles, home, talon = state
    stock, _, _ = talon
    row = tuple(pile.dealt(card) for pile, card in zip(piles, stock, strict=False))
    yield (row + piles[len(row) :], home, (stock[len(row) :], 0, 0)), (FROM_THE_STOCK,)

    due = (home + ACES) & space.home_cards
    for at, pile in enumerate(piles):
        if card := pile.end & due:
            yield (without_card(piles, at, card), home | card, talon), ((card, HOME),)
    runs = sum(pile.run for pile in piles)
    for to, onto in enumerate(piles):
        room = CHILDREN[onto.end] if onto.run else space.gap_cards
        for at, pile in enumerate(piles) if runs & room else ():
            for card in each(pile.run & room) if pile.run & room else ():
                yield (moved(piles, at, pile.run & UP_TO_RANK[card], to), home, talon), ((card, to),)
        for card in _returning(home, room) if returns and home & room else ():
            yield (with_card(piles, to, card), home ^ card, talon), ((card, to),)


def _returning(home: int, room: int) -> list[int]:
    """A card that would be safe never needs to come down."""
    return [card for card in each(home & ~(home >> 1) & room) if not card & safe_cards(home ^ card)]
