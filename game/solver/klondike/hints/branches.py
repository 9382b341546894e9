"""The steps that Hint considers. Cards come down, and in draw 1 out of the stock, only to prepare one."""

from collections.abc import Iterator

from game.solver.bits import ACES, BOTH, KING, KINGS, TWIN, bare_cards, each, places, safe_cards
from game.solver.klondike.chains import Way, extend, possible_room, ways_to_lay, ways_to_make_room
from game.solver.klondike.model import Model, State
from game.solver.klondike.trips import returnable


def free_uncovering(state: State) -> int:
    """A safe head that can go home, or 0. In a settled state it uncovers a card, at no cost."""
    home, up, laid, _, _, _ = state
    cards = safe_cards(home) & (up ^ laid)
    if cards:
        cards &= bare_cards(places(up, laid))
    return cards & -cards


def branches(model: Model, way: Way) -> Iterator[Way]:
    """Each step worth trying, after each least chain that makes it possible."""
    (home, up, laid, stock, near, gaps), _ = way
    heads, room = up ^ laid, places(up, laid)
    spare = returnable(home) | stock & model.talon.free

    for card in each((home + ACES) & (up | near)):
        if card & (bare_cards(room) | stock):
            yield extend(model, way, card, True)
        elif TWIN[card] & spare:
            for ready in ways_to_lay(model, way, TWIN[card], spare):
                yield extend(model, ready, card, True)

    # A head with nothing under it moves only to make a gap that a King can use.
    king_waits = not gaps and KINGS & (heads | near | home)
    movers = (heads if king_waits else heads & model.covering) | near & ~spare
    for card in each(movers & ~safe_cards(home) & possible_room(room | KING if gaps else room, spare) * BOTH):
        for ready in ways_to_make_room(model, way, card, spare):
            yield extend(model, ready, card, False)
