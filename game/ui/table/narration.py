"""The table in words, for those who cannot see it."""

from collections.abc import Sequence

from game.engine.cards import Card, card_name
from game.engine.events import Dealt, Drawn, Event, Flipped, Moved, Recycled, Undone, Won
from game.engine.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.words import counted

_MOST_SENTENCES = 12


def pile_name(rules: Rules, pile: Pile) -> str:
    names = {STOCK: rules.stock_word, WASTE: rules.waste_word, FOUNDATION: "foundation"}
    return names.get(pile) or f"{rules.column_word} {pile}"


def card_label(rules: Rules, card: Card, pile: Pile) -> str:
    return f"{card_name(card)}, {pile_name(rules, pile)}"


def pile_label(rules: Rules, position: Position, pile: Pile) -> str:
    name = pile_name(rules, pile).capitalize()
    if pile == FOUNDATION:
        return f"Foundations, {counted(sum(position.foundations), 'card')}"
    if pile == STOCK and not position.stock and position.waste and rules.redeals:
        return f"{name}, empty: turn the waste over"
    if pile in (STOCK, WASTE):
        cards = position.stock if pile == STOCK else position.waste
        return f"{name}, {counted(len(cards), 'card') if cards else 'empty'}"
    column = position.column(pile)
    return (
        f"{name}, {len(column.down)} face down, {len(column.up)} face up" if column.up else f"{name}, empty"
    )


def move_label(rules: Rules, move: Move) -> str:
    if move == DRAW:
        return f"Tap the {rules.stock_word}"
    return f"{card_name(move.card)} to {pile_name(rules, move.target)}"


def move_in_words(rules: Rules, position: Position, move: Move) -> str:
    """To follow "by". It names cards, since the columns show no numbers."""
    if move == DRAW:
        return f"drawing from the {rules.stock_word}" if position.stock else "turning the waste over"
    if move.target == FOUNDATION:
        return f"moving the {card_name(move.card)} to its foundation"
    end = position.column(move.target).up[-1:]
    place = f"onto the {card_name(end[0])}" if end else f"to an empty {rules.column_word}"
    return f"moving the {card_name(move.card)} {place}"


def narrate(rules: Rules, events: Sequence[Event]) -> str:
    """One action. In a long one, only the last of several draws is worth hearing."""
    if isinstance(events[-1], Won):
        return "You won"
    sentences = [
        _sentence(rules, event)
        for event, following in zip(events, [*events[1:], None], strict=True)
        if not (isinstance(event, Drawn | Recycled) and isinstance(following, Drawn | Recycled))
    ]
    return ". ".join(sentences[-_MOST_SENTENCES:])


def _sentence(rules: Rules, event: Event) -> str:
    match event:
        case Moved():
            return move_label(rules, Move(event.cards[0], event.target))
        case Flipped():
            return f"{card_name(event.card)} turned up"
        case Drawn():
            return f"Drew the {card_name(event.position.waste[-1])}"
        case Recycled():
            return "Waste turned over"
        case Undone():
            return "Undone"
        case Dealt():
            return "Cards dealt"
    return ""
