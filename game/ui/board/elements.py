"""The board as a screen reader and the keyboard find it: each pile, and each face-up card in view there."""

from functools import partial
from typing import NamedTuple

from game.engine.moves import CELL, DRAW, FOUNDATION, STOCK, WASTE, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.layout import Places, lay_out_pile
from game.ui.board.listener import BoardListener
from game.ui.board.narration import card_label, pile_label
from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.widgets import TOUCH


class _PileElements(NamedTuple):
    contents: object
    elements: list[Element]


class Elements:
    """A move changes two piles, so the others' elements are kept."""

    def __init__(self, rules: Rules, look: Look, places: Places, listener: BoardListener) -> None:
        self._rules, self._look, self._places, self._listener = rules, look, places, listener
        self._piles: dict[Pile, _PileElements] = {}

    def of(self, position: Position) -> list[Element]:
        elements = []
        for pile in self._places.piles:
            contents, kept = _contents(position, pile), self._piles.get(pile)
            if not kept or (kept.contents is not contents and kept.contents != contents):
                kept = self._piles[pile] = _PileElements(
                    contents, [self._pile(position, pile), *self._cards(position, pile)]
                )
            elements += kept.elements
        return elements

    def _pile(self, position: Position, pile: Pile) -> Element:
        name = pile_label(self._rules, position, pile)
        box = self._places.area(pile)
        if pile != STOCK:
            return Element(f"pile:{pile}", "pile", name, box, pile=pile)
        draw = partial(self._listener.move_tried, DRAW)
        radius = self._look.radius(self._places.large_card)
        return Element(f"pile:{pile}", "button", name, box.at_least(TOUCH), draw, radius, pile=pile)

    def _cards(self, position: Position, pile: Pile) -> list[Element]:
        return [
            Element(
                f"card:{card}",
                "button",
                card_label(self._rules, card, pile, spot.is_blocked),
                Box(spot.x, spot.y, *spot.showing),
                partial(self._listener.card_tapped, card),
                self._look.radius(spot.size),
                card=card,
            )
            for card, spot in lay_out_pile(self._places, position, pile).items()
            if spot.face_up and not spot.buried
        ]


def _contents(position: Position, pile: Pile) -> object:
    if pile == STOCK:
        return len(position.stock), bool(position.waste), position.redeals_used
    if pile in (WASTE, CELL):
        return position.waste if pile == WASTE else position.cells
    return (position.foundations, position.finished) if pile == FOUNDATION else position.column(pile)
