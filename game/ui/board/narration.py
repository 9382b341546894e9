"""The board in words, for those who cannot see it."""

from collections.abc import Sequence

from game.engine.cards import Card, card_name
from game.engine.events import Dealt, Drawn, Event, Flipped, Moved, Recycled, Undone, Won
from game.engine.moves import DRAW, FOUNDATION, STOCK, WASTE, Move, Pile
from game.engine.phrases import say, say_counted
from game.engine.position import Position
from game.engine.rules import Rules

_MOST_SENTENCES = 12


def pile_name(rules: Rules, pile: Pile) -> str:
    names = {STOCK: rules.stock_word, WASTE: rules.waste_word, FOUNDATION: "foundation"}
    return names.get(pile) or say("{column} {number}", column=rules.column_word, number=pile)


def card_label(rules: Rules, card: Card, pile: Pile) -> str:
    return say("{card}, {pile}", card=card_name(card), pile=pile_name(rules, pile))


def pile_label(rules: Rules, position: Position, pile: Pile) -> str:
    if pile == FOUNDATION:
        return say_counted(
            "Foundations, {count} card", "Foundations, {count} cards", sum(position.foundations)
        )
    name = pile_name(rules, pile).capitalize()
    if pile in (STOCK, WASTE):
        if cards := position.stock if pile == STOCK else position.waste:
            return say_counted("{pile}, {count} card", "{pile}, {count} cards", len(cards), pile=name)
        if pile == STOCK and position.waste and rules.redeals:
            return say("{pile}, empty: turn the waste over", pile=name)
    elif (column := position.column(pile)).up:
        return say(
            "{pile}, {down} face down, {up} face up", pile=name, down=len(column.down), up=len(column.up)
        )
    return say("{pile}, empty", pile=name)


def move_label(rules: Rules, move: Move) -> str:
    if move == DRAW:
        return say("Tap the {stock}", stock=rules.stock_word)
    return say("{card} to {pile}", card=card_name(move.card), pile=pile_name(rules, move.target))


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
            return say("{card} turned up", card=card_name(event.card))
        case Drawn():
            return say("Drew the {card}", card=card_name(event.position.waste[-1]))
        case Recycled():
            return "Waste turned over"
        case Undone():
            return "Undone"
        case Dealt():
            return "Cards dealt"
    return ""
