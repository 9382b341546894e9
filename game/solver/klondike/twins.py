"""An easier game, which leaves open which of two twins was taken from the stock.

When both twins are free in the stock, either will do as a parent, and each such choice
doubles the positions to search. Which one was laid matters only when one goes home, so this
game decides then, in the player's favour. It allows all that the real game does, so a loss
here is a real loss. A win may not be real, and is never used.
"""

from game.solver.bits import BOTH, LOW, TWIN, bare_cards, places
from game.solver.klondike.model import LAID, STOCK, Model, State


def undecided(model: Model, state: State) -> int:
    """Both cards of each pair that has one twin laid and the other still in the stock."""
    laid, stock = state[LAID], state[STOCK] & model.open_twins
    return ((stock >> 28 & laid | laid >> 28 & stock) & LOW) * BOTH


def go_home(model: Model, state: State, card: int) -> State:
    """An undecided card counts as the laid twin if that one is bare, since its place then comes free."""
    if card & model.open_twins and card & undecided(model, state):
        home, up, laid, stock, near, gaps = state
        if bool(card & laid) != bool(card & bare_cards(places(up, laid))):
            pair = card | TWIN[card]
            state = home, up ^ pair, laid ^ pair, stock ^ pair, near ^ pair, gaps
    return model.play(state, card, True)
