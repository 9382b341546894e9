"""A quick proof that a position with no row left to deal is lost.

It plays a kinder game, in which no move spoils another: a place takes any number of cards, and a card
can be at home and in a column at once. All that can be done is done before each draw. What could happen
only grows, and holds all that the real game allows, so a card that stays buried here does so there.
"""

from collections.abc import Generator

from game.solver.bits import ACES, ALL, BOTH, LOW, bare_cards, places
from game.solver.relatives.space import Space, State
from game.solver.relatives.talon import Talon


def is_surely_lost(space: Space, state: State) -> bool:
    piles, home, talon = state
    waiting = {}
    up = 0
    heads = 0
    buried = 0
    gap_kinds = 0
    for pile in piles:
        waiting[pile.head] = pile
        up, heads, buried = up | pile.run, heads | pile.head, buried | pile.buried
    if 0 in waiting:
        gap_kinds = space.gap_cards & LOW
    laid, stock = up ^ heads, sum(talon[0])
    parents, loose = up, home  # cards that could lie in a column, and could go home when their turn came
    drawing = _draw_kindly(talon, space.draw)
    next(drawing)
    while buried & ~up or stock:
        if gap_kinds * BOTH == ALL:
            return False
        kinds = places(parents, laid & ~home) | gap_kinds
        if up & ~loose:
            loose |= up & bare_cards(kinds)
        new_home = loose & ~(loose + ACES) & space.home_cards  # in each suit, the unbroken run from the Ace
        room = kinds * BOTH
        going = heads & (room | new_home)
        if not going and new_home == home and not home & room & ~parents:
            if not (card := drawing.send(room | (home + ACES) & space.home_cards)):
                return True
            stock, loose, parents = stock ^ card, loose | card, parents | card & room
        home, parents = new_home, parents | new_home & room
        while going:
            card = going & -going
            under = waiting[card].under
            heads ^= card | under.head
            going ^= card | under.head & (room | home)
            waiting[under.head] = under
            up, parents, loose = up | under.run, parents | under.run, loose | under.end
            laid |= under.run ^ under.head
            if not under.run:
                gap_kinds = space.gap_cards & LOW
    return False


def _draw_kindly(talon: Talon, draw: int) -> Generator[int, int, None]:
    """Is sent the cards that can be played, and draws until it can give one. Gives 0 if it never can.

    The player might have left a card that was taken, so behind one, a later pass shows every card.
    """
    cards, at, redeals = talon
    waste = list(cards[:at])
    taken = 0
    taken_before = -1
    regrouped = len(cards) + draw
    playable = yield 0
    while True:
        if waste and waste[-1] & playable:
            taken |= waste[-1]
            playable = yield waste.pop()
        elif at < len(cards):
            count = draw if at + draw <= regrouped else 1
            waste += cards[at : at + count] if not cards[at] & taken else ()
            at += count
        elif redeals and taken != taken_before:
            waste, at, redeals, taken_before = [], 0, redeals - 1, taken
            regrouped = next((place for place, card in enumerate(cards) if card & taken), regrouped)
        else:
            yield 0
