"""What the games that are won on four foundations share."""

from collections.abc import Iterator

from game.engine.cards import RANKS, SUITS, Card, card_name, is_red, rank, rank_word, suit
from game.engine.moves import FOUNDATION, Move
from game.engine.phrases import Phrase, say
from game.engine.position import Position
from game.engine.rules import Rules


class FoundationRules(Rules):
    has_foundations = True

    def is_won(self, position: Position) -> bool:
        return sum(position.foundations) == 52

    def grip(self, position: Position, card: Card) -> Card:
        """A run moves, and so does any part of one."""
        return card

    def gap_refusal(self, card: Card) -> Phrase | None:
        if self.gap_rank in ("", card[0]):
            return None
        return say("Only a {rank} can start an empty column", rank=rank_word(self.gap_rank))

    def foundation_refusal(self, position: Position, card: Card) -> Phrase | None:
        if len(position.run(card)) > 1:
            return say("A foundation takes one card at a time")
        height = position.height(suit(card))
        if rank(card) == height + 1:
            return None
        if not height:
            return say("A foundation starts with its Ace")
        return say("That foundation needs the {card} next", card=card_name(RANKS[height] + suit(card)))

    def is_safe(self, position: Position, card: Card) -> bool:
        """Whatever could be built on such a card could go to a foundation at that same moment."""
        return position.height(suit(card)) == rank(card) - 1 and all(
            position.height(other) >= rank(card) - (3 if is_red("A" + other) == is_red(card) else 2)
            for other in SUITS
        )

    def automatic_moves(self, position: Position) -> Iterator[Move]:
        cards = [column.up[-1] for column in position.columns if column.up]
        # In draw 3, taking a card regroups those behind it, so even an Ace can lose the game.
        if self.draw == 1 or not position.stock:
            cards += position.waste[-1:]
        return (Move(card, FOUNDATION) for card in sorted(cards, key=rank) if self.is_safe(position, card))

    def finishing_move(self, position: Position) -> Move:
        return Move(min((column.up[-1] for column in position.columns if column.up), key=rank), FOUNDATION)
