"""The solver's model of Klondike, as a player who cannot see under the heads has it."""

from collections.abc import Hashable

from game.engine.position import Position
from game.solver.klondike.bits import ACES, bare_cards, bits, places, safe_cards
from game.solver.klondike.table import State, Table


class Outlook:
    def __init__(self, view: Position, draw: int) -> None:
        self.draw = draw
        self.table = Table(view, in_threes=len(view.waste + view.stock) if draw == 3 else 0)
        self.hidden = sum(bits(column.down) for column in view.columns)
        self._talon = view.waste + view.stock

    def settle(self, state: State) -> State:
        """Forgets any card just uncovered, then sends home all that can go at no cost.

        That is any laid card, since it can come back; a safe head with nothing under it;
        and in draw 1 a safe card in the stock.
        """
        table = self.table
        home, up, laid, stock, near, gaps = state
        if up & self.hidden:
            state = home, up & ~self.hidden, laid & ~self.hidden, stock, near, gaps
        while True:
            home, up, laid, stock, _, _ = state
            cards = (home + ACES) & (up & ~table.deep | laid | stock & table.talon.free)
            if cards:
                cards &= (laid | safe_cards(home)) & (stock | bare_cards(places(up, laid)))
            if not cards:
                return state
            state = table.play(state, cards & -cards, True)

    def key(self, root: State) -> Hashable:
        """All that a search from the root depends on."""
        depths = frozenset((card, depth) for card, depth in self.table.depth.items() if card & root[1])
        return self.draw, root, depths, self._talon if self.draw == 3 else ()
