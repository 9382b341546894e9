"""Steps that can never be wrong, which the search takes without branching."""

from game.solver.bits import ACES, bare_cards, places, safe_cards
from game.solver.klondike.model import Model, State, Step
from game.solver.klondike.twins import go_home, undecided


def settle(model: Model, state: State, returns: bool) -> tuple[State, list[Step]]:
    """Sends cards home while that loses no win. `returns` says whether they may come back down.

    - A safe card in a column: the columns can never need it.
    - With `returns`, any laid card: it can come back to the place that it left.
    - A safe card in the stock, if taking it puts no other out of reach.
    """
    steps: list[Step] = []
    while True:
        home, up, laid, stock, near, _ = state
        due = home + ACES
        if not due & (up | near):
            return state, steps
        safe = safe_cards(home)
        cards = up & safe
        if returns:
            cards |= due & (laid | undecided(model, state) if model.open_twins else laid)
        if cards:
            cards &= bare_cards(places(up, laid))
        if not cards and safe & near:
            cards = safe & _harmless_to_take(model, stock, near)
        if not cards:
            return state, steps
        card = cards & -cards
        steps.append((card, True))
        state = go_home(model, state, card)


def _harmless_to_take(model: Model, stock: int, near: int) -> int:
    """The free cards; and the last card, which regroups no other, unless drawing to it passes one by."""
    cards, fresh, _ = model.talon.fresh_pass(stock)
    return stock & model.talon.free | (cards[-1] if cards and near == fresh else 0)
