"""The solver's model of Klondike, as a player who cannot see under the heads has it."""

from collections.abc import Hashable

from game.engine.position import Position
from game.solver.bits import ACES, bare_cards, bits, places, safe_cards
from game.solver.klondike.model import State, real_model


class Outlook:
    def __init__(self, view: Position, draw: int) -> None:
        self.draw = draw
        self.model = real_model(view, draw)
        self.hidden = sum(bits(column.down) for column in view.columns)
        depths = frozenset((column.up[0], len(column.down)) for column in view.columns if column.down)
        # All that a search depends on, besides the state that it starts from.
        self.key: Hashable = draw, depths, view.waste + view.stock if draw == 3 else ()

    def settle(self, state: State) -> State:
        """Forgets any card just uncovered, then sends home all that can go at no cost.

        That is any laid card, since it can come back; a safe head with nothing under it;
        and in draw 1 a safe card in the stock.
        """
        model = self.model
        home, up, laid, stock, near, gaps = state
        if up & self.hidden:
            state = home, up & ~self.hidden, laid & ~self.hidden, stock, near, gaps
        while True:
            home, up, laid, stock, _, _ = state
            cards = (home + ACES) & (up & ~model.covering | laid | stock & model.talon.free)
            if cards:
                cards &= (laid | safe_cards(home)) & (stock | bare_cards(places(up, laid)))
            if not cards:
                return state
            state = model.play(state, cards & -cards, True)
