"""Steps that are only ever taken to prepare another.

A *spare* card is one that can be had at any time: a card at home, or a free card in the stock.
Laying one early gains nothing over laying it when it is wanted, so the search lays spare
cards only in a chain that ends in a step which is otherwise impossible.
"""

from collections.abc import Iterator
from typing import TypeAlias

from game.solver.bits import ACES, KIND, KINGS, LOW, NOT_KING, PARENTS, each, places
from game.solver.klondike.model import HOME, Model, State, Step
from game.solver.klondike.twins import go_home

# A state, and the steps that led to it.
Way: TypeAlias = tuple[State, tuple[Step, ...]]


def possible_room(room: int, spare: int) -> int:
    """At least every kind that has a place, or could get one from a chain of spare cards."""
    spare = (spare | spare >> 28) & LOW
    while True:
        parents = spare & room
        more = room | (parents >> 15 | parents << 13) & NOT_KING
        if more == room:
            return room
        room = more


def extend(model: Model, way: Way, card: int, goes_home: bool) -> Way:
    state, steps = way
    return model.play(state, card, goes_home), (*steps, (card, goes_home))


def ways_to_make_room(model: Model, way: Way, card: int, spare: int) -> Iterator[Way]:
    """Every least chain after which the card has a place."""
    (home, up, laid, stock, _, gaps), _ = way
    if card & KINGS:
        if gaps:
            yield way
    elif places(up, laid) & KIND[card]:
        yield way
    else:
        for parent in each(PARENTS[card] & spare & (home | stock)):
            yield from ways_to_lay(model, way, parent, spare)


def ways_to_lay(model: Model, way: Way, card: int, spare: int) -> Iterator[Way]:
    """Every least chain that lays a spare card. Those above it on its foundation come down first."""
    state, _ = way
    buried = card << 1 & state[HOME]
    for freed in ways_to_lay(model, way, card << 1, spare) if buried else (way,):
        for ready in ways_to_make_room(model, freed, card, spare):
            yield extend(model, ready, card, False)


def send_home(model: Model, way: Way, card: int) -> Way:
    """Sends a card home, after the free stock cards that its foundation needs first."""
    state, steps = way
    if not card & (state[HOME] + ACES):
        state, steps = send_home(model, way, card >> 1)
    return go_home(model, state, card), (*steps, (card, True))
