"""Where a tapped card goes."""

from game.engine.cards import Card
from game.engine.moves import FOUNDATION, WASTE, Pile
from game.engine.phrases import Phrase
from game.engine.position import Position
from game.engine.rules import Rules


def tap_targets(rules: Rules, position: Position, card: Card) -> list[Pile]:
    """The card's places, best first. Of empty columns that are alike, only the first is listed."""
    targets, source = rules.targets(position, card), position.pile_of(card)
    home = [pile for pile in targets if pile == FOUNDATION]
    onto_cards = [pile for pile in targets if pile != FOUNDATION and position.column(pile).up]
    gaps = [pile for pile in targets if pile != FOUNDATION and not position.column(pile).up]
    if rules.are_gaps_alike(position):
        gaps = gaps[:1]
    if source in rules.columns:
        column = position.column(source)
        if not column.down and column.up[0] == card:
            gaps = []
    if source == WASTE and not rules.is_safe(position, card):
        return onto_cards + gaps + home
    return home + onto_cards + gaps


def tap_refusal(rules: Rules, position: Position, card: Card) -> Phrase | None:
    """The rule that keeps a card with no legal place where it is, if there is more to say than that."""
    ends = (column.up[-1] for column in position.columns if column.up and card not in column.up)
    parts = (rules.part_refusal(position, card, end) for end in ends)
    return rules.lift_refusal(position, card) or next(filter(None, parts), None)
