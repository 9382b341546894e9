"""The steps worth trying in a position, and how promising each looks.

The worths only order the search: a wrong one costs time, never a win. Every step that is
left out is left out for a reason given here or in `chains`.
"""

from collections.abc import Iterator
from typing import TypeAlias

from game.solver.bits import (
    ACES,
    BOTH,
    CHILDREN,
    KING,
    KINGS,
    TWIN,
    bare_cards,
    each,
    places,
    safe_cards,
)
from game.solver.klondike.chains import Way, extend, possible_room, send_home, ways_to_lay, ways_to_make_room
from game.solver.klondike.model import Model, State
from game.solver.klondike.twins import undecided

# A worth, a card, and whether it goes home.
Option: TypeAlias = tuple[int, int, bool]


def best_first(model: Model, state: State, returns: bool, bonus: dict[int, int]) -> Iterator[Way]:
    """Each position worth trying next. `returns` says whether cards may come back from home."""
    home, up, laid, stock, near, gaps = state
    spare = stock & model.talon.free | (home if returns else 0)
    kinds = places(up, laid)
    bare = bare_cards(kinds)
    kinds |= KING if gaps else 0
    room = kinds * BOTH
    reachable = possible_room(kinds, spare) * BOTH
    layable = reachable & ~safe_cards(home)  # a safe card does at least as well at home

    options = _head_lays(model, state, layable, room)
    options += _home_steps(model, state, bare, spare & reachable)
    if cards := near & layable & ~spare:
        options += _stock_lays(state, cards, room)

    here: Way = state, ()
    for _, card, goes_home in sorted([(worth + bonus[c], c, h) for worth, c, h in options], reverse=True):
        if not goes_home:
            for way in (here,) if card & room else ways_to_make_room(model, here, card, spare):
                yield extend(model, way, card, False)
        elif card & (bare | stock):
            yield send_home(model, here, card)
        else:  # its run needs the twin to hop onto
            for way in ways_to_lay(model, here, TWIN[card], spare):
                yield send_home(model, way, card)


def _head_lays(model: Model, state: State, layable: int, room: int) -> list[Option]:
    """Turning up a card comes first, deepest column first.

    A head with nothing under it gains only a gap by moving, so it waits until a King could
    use one. One gap is enough, but for the Kings that a chain may have to fetch from home.
    """
    home, up, laid, _, near, gaps = state
    heads = up ^ laid
    options = []
    for card in each(heads & layable):
        if card & model.covering:
            options.append((model.depth[card] + (20 if card & room else 12), card, False))
        elif KINGS & (heads | near | home) and gaps <= (KINGS & home).bit_count():
            options.append((17 if KINGS & heads else 9 if KINGS & near else 2, card, False))
    return options


def _home_steps(model: Model, state: State, bare: int, layable_spares: int) -> list[Option]:
    """In each suit, the next card that is not free in the stock.

    Free cards lose nothing by waiting, so they go home only ahead of such a card, or when safe.
    """
    home, up, laid, stock, near, _ = state
    heads, due = up ^ laid, home + ACES
    either = undecided(model, state) if model.open_twins else 0
    passable = home | stock & model.talon.free | either
    beyond = passable + ACES
    options = [(3, card, True) for card in each(passable & ~beyond & either & bare)] if either else []
    for card in each(beyond & ~passable & (up | near)):
        if card & stock:
            options.append((13, card, True))
        elif card & bare or TWIN[card] & layable_spares:
            worth = 25 + model.depth[card] if card & heads & model.covering else 17 if card & heads else 7
            options.append((worth - (0 if card & due else 8) - (0 if card & bare else 10), card, True))
    return options


def _stock_lays(state: State, cards: int, room: int) -> list[Option]:
    """Cards drawn in threes are all worth taking, since each regroups those behind it."""
    _, up, laid, stock, _, _ = state
    heads = up ^ laid
    options = []
    for card in each(cards):
        worth = 13 if CHILDREN[card] & heads & ~room else 8 if CHILDREN[card] & stock else 3
        options.append((worth - (0 if card & room else 16) - (5 if TWIN[card] & heads else 0), card, False))
    return options
