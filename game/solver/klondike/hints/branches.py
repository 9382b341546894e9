"""The steps that Hint considers. Cards come down, and in draw 1 out of the stock, only to prepare one."""

from collections.abc import Iterator

from game.solver.bits import ACES, BOTH, KING, KINGS, TWIN, bare_cards, each, places, safe_cards
from game.solver.klondike.chains import Way, possible_room, then, ways_to_lay, ways_to_make_room
from game.solver.klondike.table import State, Table
from game.solver.klondike.trips import returnable


def free_look(state: State) -> int:
    """A safe head that can go home, or 0. In a settled state it uncovers a card, at no cost."""
    home, up, laid, _, _, _ = state
    cards = safe_cards(home) & (up ^ laid)
    if cards:
        cards &= bare_cards(places(up, laid))
    return cards & -cards


def branches(table: Table, way: Way) -> Iterator[Way]:
    """Each step worth trying, after each least chain that makes it possible."""
    home, up, laid, stock, near, gaps = way[0]
    heads, room = up ^ laid, places(up, laid)
    spare = returnable(home) | stock & table.talon.free

    for card in each((home + ACES) & (up | near)):
        if card & (bare_cards(room) | stock):
            yield then(table, way, card, True)
        elif TWIN[card] & spare:
            for ready in ways_to_lay(table, way, TWIN[card], spare):
                yield then(table, ready, card, True)

    # A head with nothing under it moves only to make a gap that a King can use.
    king_waits = not gaps and KINGS & (heads | near | home)
    movers = (heads if king_waits else heads & table.deep) | near & ~spare
    for card in each(movers & ~safe_cards(home) & possible_room(room | KING if gaps else room, spare) * BOTH):
        for ready in ways_to_make_room(table, way, card, spare):
            yield then(table, ready, card, False)
