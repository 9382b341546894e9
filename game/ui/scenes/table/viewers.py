"""Cards laid out in full: the waste, in the games that allow a look through it, and a crowded column."""

from game.engine.cards import Card, Cards, card_name
from game.engine.moves import Pile
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.narration import pile_name
from game.ui.render.look import Size
from game.ui.toolkit import formats
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell


class Viewer(Sheet):
    shows_cards = True
    widest = 520
    widest_on_its_side = 640

    def __init__(self, shell: Shell, title: str, note: str, cards: Cards, playable: int) -> None:
        """So many of the last cards are lit."""
        super().__init__(shell)
        self.title = formats.capitalized(title)
        self._note = note
        self._cards = cards[::-1]
        self._playable = playable

    def fill(self, flow: Flow) -> None:
        canvas = flow.canvas
        across = 11 if flow.width > 520 else 8 if flow.width > 400 else 6
        flow.text(self._note, 14, muted=True)
        size = Size.of_width((flow.width - 6 * (across - 1)) / across)
        for start in range(0, len(self._cards), across):
            cells = flow.take(size.h, 8).across(across, 6)
            for depth, (card, cell) in enumerate(zip(self._cards[start:], cells, strict=False), start):
                canvas.card(card, cell.x, cell.y, size)
                canvas.add(Element(f"viewed:{card}", "image", _label(card, depth), cell, card=card))
                if depth < self._playable:
                    canvas.glow(cell, canvas.look.radius(size), canvas.theme.accent, 4)


def of_waste(shell: Shell, rules: Rules, waste: Cards) -> Viewer:
    return Viewer(shell, rules.family.waste_cards, say("From the top down. Only the first plays."), waste, 1)


def of_column(shell: Shell, rules: Rules, position: Position, pile: Pile) -> Viewer:
    column = position.column(pile)
    note = say("From the end back. The lit cards can move.")
    return Viewer(shell, pile_name(rules, pile), note, column.up, len(rules.mechanics.liftable(column)))


def _label(card: Card, depth: int) -> str:
    if depth:
        # Translators: {depth} is how many cards lie on it.
        return say("{card}, under {depth}", card=card_name(card), depth=depth)
    return say("{card}, on top", card=card_name(card))
