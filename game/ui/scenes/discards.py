"""Westcliff Strict's whole discard pile, laid out."""

from typing import TYPE_CHECKING

from game.engine.cards import Cards, card_name
from game.ui.canvas import Element
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.look import Size
from game.ui.scene import Sheet

if TYPE_CHECKING:
    from game.ui.app import App


class Discards(Sheet):
    title = "Discards"
    shows_cards = True
    widest = 520
    widest_on_its_side = 640

    def __init__(self, app: "App", waste: Cards) -> None:
        super().__init__(app)
        self._cards = waste[::-1]

    def fill(self, flow: Flow) -> None:
        canvas, across = flow.canvas, 11 if flow.width > 520 else 8 if flow.width > 400 else 6
        flow.text("From the top down. Only the first plays.", 14, muted=True)
        size = Size.of_width((flow.width - 6 * (across - 1)) / across)
        for start in range(0, len(self._cards), across):
            cells = flow.take(size.h, 8).across(across, 6)
            for depth, (card, cell) in enumerate(zip(self._cards[start:], cells, strict=False), start):
                canvas.card(card, cell.x, cell.y, size)
                name = f"{card_name(card)}, {f'under {depth}' if depth else 'on top'}"
                canvas.add(Element(f"discard:{card}", "image", name, Box(*cell), card=card))
                if not depth:
                    canvas.glow(cell, canvas.look.radius(size), canvas.theme.accent, 4)
