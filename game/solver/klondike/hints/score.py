"""How promising a position looks.

The weights were tuned by self-play on deals past 1,000,000, which no player is dealt. They work
only as a set. "Stock" includes the waste, and "hidden" is face down in a column: which cards those
are is known by elimination, but never where.
"""

from game.solver.bits import (
    ACES,
    ALL,
    BOTH,
    KING,
    KINGS,
    LOW,
    child_kinds,
    each,
    kinds_of,
    places,
    safe_cards,
)
from game.solver.klondike.chains import possible_room
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.model import State

_PER_CARD_UNDER = {1: 35, 3: 91}  # in the column being uncovered, by the size of a draw
_TEN_TO_KING = ACES * 0b1111 << 9

count = int.bit_count


def uncovering_score(outlook: Outlook, state: State, card: int) -> int:
    """The score of the state just after this head has moved."""
    return score(outlook, state) + _PER_CARD_UNDER[outlook.draw] * outlook.model.depth[card]


def score(outlook: Outlook, state: State) -> int:
    home, up, laid, stock, _, gaps = state
    hidden, model = outlook.hidden, outlook.model
    if not hidden:
        return 10 * count(home) - 30 * count(stock)

    room = places(up, laid) | (KING if gaps else 0)
    placeable = possible_room(room, home | stock) * BOTH  # now, or after a chain of other cards
    crowded_out = (laid >> 28 | (laid & LOW) << 28) & ~placeable & ~KINGS  # its twin took the only place
    lone_heads = (up ^ laid) & ~model.covering
    covering_heads = (up ^ laid) & model.covering
    if outlook.draw == 1:
        return (
            23 * count(stock)  # a card left in the stock keeps choices open
            + 43 * count(lone_heads)  # and so does a column that can still be emptied
            + 24 * count(lone_heads & placeable)
            + 11 * count(hidden & placeable)
            - 58 * count(hidden & crowded_out)
            - 11 * count(hidden & KINGS if gaps else 0)
        )

    due = (home + ACES) & ALL
    highest_foundation = ((home | home >> 14 | home >> 28 | home >> 42) & 0x1FFF).bit_length()
    return (
        count(stock) * (2 * count(stock) + 3 * count(hidden))  # choices count most early in the game
        + 119 * count(lone_heads)
        + 28 * count(lone_heads & placeable)
        + 34 * count(hidden & due)
        - 94 * count(hidden & crowded_out)
        - 80 * count(hidden & KINGS if gaps else 0)
        + 28 * count(home)
        - 19 * highest_foundation
        + 83 * count(covering_heads & due)
        + 23 * sum([model.depth[card] for card in each(covering_heads & placeable)])
        + _grouping(outlook, state, room * BOTH | due)
        + _prospects(outlook, state, room * BOTH)
    )


def _grouping(outlook: Outlook, state: State, playable: int) -> int:
    """How well the threes fall. A playable card in reach is a key: taking it regroups those behind it."""
    home, _, _, stock, near, _ = state
    talon, keys = outlook.model.talon, near & playable
    cards, fresh, _ = talon.fresh_pass(stock)
    locked = stock & ~near & ~talon.maybe_near(stock, keys)
    before_first_key = next((at for at, card in enumerate(cards) if card & keys), len(cards))
    waiting = fresh & ~playable
    return (
        56 * count(fresh & playable)
        - 75 * bool(cards and cards[-1] & playable)  # the last card has none behind it
        - 22 * before_first_key
        - 31 * count(locked)
        - 41 * count(locked & playable)
        + 33 * count(waiting & child_kinds(kinds_of(outlook.hidden)) * BOTH)  # a key once a parent turns up
        + 29 * count(waiting & KINGS)
        - 62 * count(stock & _TEN_TO_KING)
        - 35 * count(near & safe_cards(home))
    )


def _prospects(outlook: Outlook, state: State, room: int) -> int:
    """What the known cards could still do, if no move ever spoiled another."""
    home, up, laid, stock, near, gaps = state
    model, parents = outlook.model, up
    lone_heads = (up ^ laid) & ~model.covering
    covering_heads = (up ^ laid) & model.covering
    before = None
    while before != (home, parents, near, room):
        before = home, parents, near, room
        loose = home | near | up
        home = loose & ~(loose + ACES)  # in each suit, the unbroken run from the Ace
        has_gap = gaps or lone_heads & (room | home)
        room = (places(parents, laid & ~home) | (KING if has_gap else 0)) * BOTH
        parents |= (near | home) & room
        near |= model.talon.maybe_near(stock, near & (room | home))
    playable = room | home | home + ACES
    return 109 * count(covering_heads & playable) + 26 * count(outlook.hidden & playable)
