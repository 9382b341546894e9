"""Where a tapped card goes."""

from game.engine.cards import Card
from game.engine.moves import CELL, FOUNDATION, WASTE, Pile
from game.engine.phrases import Phrase
from game.engine.position import Position
from game.engine.refusals import of_part
from game.engine.rules import Rules


def tap_targets(rules: Rules, position: Position, card: Card) -> list[Pile]:
    """The card's places, best first. Of empty columns that are alike, only the first is listed."""
    targets = rules.targets(position, card)
    source = position.pile_of(card)
    home = [FOUNDATION] if FOUNDATION in targets else []
    cell = [CELL] if CELL in targets else []
    onto_cards = [pile for pile in targets if position.end_of(pile)]
    gaps = [pile for pile in targets if pile not in home + cell + onto_cards]
    if rules.mechanics.lift == "run of one suit":  # its own suit first, and of those the longest run
        onto_cards.sort(
            key=lambda pile: -len(rules.mechanics.end_run(position.moved(card, pile).column(pile)))
        )
    if rules.are_gaps_alike(position):
        gaps = gaps[:1]
    if source in rules.columns:
        column = position.column(source)
        if not column.down and column.up[0] == card:
            gaps = []
    if rules.is_safe(position, card):
        return home + onto_cards + cell + gaps
    if source == WASTE:
        return onto_cards + gaps + home
    return (home + onto_cards if rules.mechanics.comes_down else onto_cards + home) + cell + gaps


def tap_refusal(rules: Rules, position: Position, card: Card) -> Phrase | None:
    """The rule that keeps a card with no legal place where it is, if there is more to say than that."""
    others = [pile for pile in rules.columns if pile != position.pile_of(card)]
    others.sort(key=lambda pile: not position.end_of(pile))
    parts = (of_part(rules.mechanics, position, position.run(card), pile) for pile in others)
    return rules.lift_refusal(position, card) or next(filter(None, parts), None)
