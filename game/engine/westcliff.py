"""Ten piles and one pass: Westcliff, and Joe Forbes's Westcliff Strict, which has no foundations."""

from game.engine.cards import Card, fits, rank
from game.engine.foundations import FoundationRules
from game.engine.moves import Move
from game.engine.phrases import Phrase, say, say_as, say_counted
from game.engine.position import Position
from game.engine.rules import WHOLE_BUILD, Rules


class Westcliff(FoundationRules):
    family_id = "westcliff"
    family = short_family = say("Westcliff")
    heights = (3,) * 10
    open_waste = True


class WestcliffStrict(Rules):
    family_id = "westcliff-strict"
    family = say("Westcliff Strict")
    # Translators: short for Westcliff Strict.
    short_family = say("Strict")
    heights = (3,) * 10
    open_waste = True
    stock_word = say_as("stock", "deck")
    waste_word = say_as("waste", "discard pile")
    column_word = say_as("column", "pile")
    waste_cards_word = say_as("discards", "discards")

    def describe_columns(self) -> Phrase:
        return say_counted(
            "{game} has {count} pile", "{game} has {count} piles", len(self.heights), game=self.family
        )

    def is_won(self, position: Position) -> bool:
        """Four piles, King down to Ace, with nothing beneath them."""
        return sum(len(column.up) == 13 for column in position.columns) == 4

    def grip(self, position: Position, card: Card) -> Card:
        """A pile's whole build moves, never a part of it."""
        return next((column.up[0] for column in position.columns if card in column.up), card)

    def part_refusal(self, position: Position, card: Card, onto: Card) -> Phrase | None:
        return WHOLE_BUILD if any(fits(part, onto) for part in position.run(card)[1:]) else None

    def gap_refusal(self, card: Card) -> Phrase | None:
        """An empty pile takes any card or build."""
        return None

    def foundation_refusal(self, position: Position, card: Card) -> Phrase | None:
        return say("{game} has no foundations", game=self.family)

    def finishing_move(self, position: Position) -> Move:
        """With every card in a build, each head but a King finds its parent at the end of another."""
        builds = {pile: position.column(pile).up for pile in self.columns if position.column(pile).up}
        heads = sorted((build[0] for build in builds.values()), key=rank, reverse=True)
        return next(
            Move(head, pile) for head in heads for pile, build in builds.items() if fits(head, build[-1])
        )
