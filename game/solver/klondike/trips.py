"""The steps that can be taken back, and those that cannot.

A *trip* takes a laid card home, or lays a card from a foundation. Trips, draws and hops between
twins can all be reversed. Any other step takes a card from the stock or moves a head: it is an
*advance*, and a game has at most 52.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from game.solver.bits import ACES, ALL, BOTH, KING, bare_cards, each, places, safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.model import Model, State, Step

# For each state that trips lead to, nearest first: how few, and the first of them.
FewestTrips: TypeAlias = dict[State, tuple[int, Step | None]]


def playable_cards(state: State) -> tuple[int, int]:
    """The cards that could go home, and those that have a place to be laid, wherever they now are."""
    home, up, laid, _, near, gaps = state
    room = places(up, laid)
    return (home + ACES) & (near | up & bare_cards(room)), (room | KING if gaps else room) * BOTH


def advances(state: State) -> Iterator[Step]:
    _, up, laid, _, near, _ = state
    movers = up & ~laid | near
    for goes_home, cards in zip((True, False), playable_cards(state), strict=True):
        for card in each(cards & movers):
            yield card, goes_home


@lru_cache(maxsize=256)
def returnable(home: int) -> int:
    """The cards at home that the columns might need: those that would not be safe if they came down."""
    tops = [(home >> 14 * lane & 0x1FFF).bit_length() for lane in range(4)]
    safe_ranks = (min(tops[lane ^ 1] + 2, tops[lane ^ 3] + 2, tops[lane ^ 2] + 3) for lane in range(4))
    return home & ~sum((1 << min(top, 13)) - 1 << 14 * lane for lane, top in enumerate(safe_ranks)) & ALL


def trips_from(model: Model, start: State) -> Steps[FewestTrips]:
    """All that trips can reach, nearest first. Safe cards make none, so every trip here has its reverse."""
    reach: FewestTrips = {start: (0, None)}
    queue = [start]
    for state in queue:
        home, _, laid, _, _, _ = state
        length, first = reach[state]
        rising, placeable = playable_cards(state)
        rising &= laid & ~safe_cards(home)
        for card in each(rising | placeable & returnable(home) & ~(home >> 1)):
            trip = card, card & rising > 0
            after = model.play(state, *trip)
            if after not in reach:
                reach[after] = length + 1, first or trip
                queue.append(after)
        yield
    return reach
