"""A game: its mechanics, its words and its score, and the play that follows from them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.engine import refusals
from game.engine.cards import Card, Cards, card_name, face, rank
from game.engine.errors import IllegalMove
from game.engine.family import Family
from game.engine.mechanics import Mechanics
from game.engine.moves import CELL, CELLS, COLUMNS, DRAW, FOUNDATION, STOCK, WASTE, Move, Pile
from game.engine.phrases import NOTHING, Phrase, say
from game.engine.position import Position
from game.engine.score import UNSCORED, Scoring


@dataclass(frozen=True)
class Rules:
    name: str  # in links, saves and routes: "klondike3"
    family: Family
    mechanics: Mechanics
    scoring: Scoring = UNSCORED
    variant: Phrase = NOTHING  # "Draw 3"
    open_waste: bool = False  # the player may look through all of it

    @property
    def title(self) -> Phrase:
        if not self.variant:
            return self.family.name
        # Translators: "Klondike Draw 3".
        return say("{family} {variant}", family=self.family.name, variant=self.variant)

    @property
    def short_title(self) -> Phrase:
        """No two games share one: "Klondike 3"."""
        if not self.variant:
            return self.family.name
        game = self.mechanics
        number = len(set(game.packs)) if self.graded_by_suits else game.draw
        # Translators: "Klondike 3", where there is little room.
        return say("{family} {draw}", family=self.family.name, draw=number)

    @property
    def scored(self) -> bool:
        return self.scoring is not UNSCORED

    @property
    def graded_by_suits(self) -> bool:
        """Whether the number of suits says how hard a game is, so that its deals have no levels."""
        return self.mechanics.faces_repeat

    @property
    def columns(self) -> tuple[Pile, ...]:
        return COLUMNS[: len(self.mechanics.heights)]

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Those that the game has, in the order in which they are drawn and read."""
        game = self.mechanics
        has = {
            STOCK: game.has_stock,
            WASTE: game.has_waste,
            CELL: game.cells,
            FOUNDATION: game.goal != "builds",
        }
        return (*(pile for pile in has if has[pile]), *self.columns)

    def describe_columns(self) -> Phrase:
        """How many there are."""
        return self.family.has_columns(self.family.name, len(self.columns))

    def deal(self, number: int) -> Position:
        return self.mechanics.deal(number)

    def is_won(self, position: Position) -> bool:
        game = self.mechanics
        if game.goal == "builds":  # King down to Ace, with nothing beneath them
            return sum(len(column.up) == 13 for column in position.columns) == len(game.packs)
        return sum(position.foundations) + 13 * len(position.finished) == 13 * len(game.packs)

    def grip(self, position: Position, card: Card) -> Card:
        """The card that leads the move when the player takes hold of this one."""
        if self.mechanics.lift != "whole build":
            return card
        return next((column.up[0] for column in position.columns if card in column.up), card)

    def is_safe(self, position: Position, card: Card) -> bool:
        return self.mechanics.is_safe(position, card)

    def automatic_moves(self, position: Position) -> Iterator[Move]:
        """The moves that can never cost the game."""
        cards = position.ends
        # In draw 3, taking a card regroups those behind it, so even an Ace can lose the game.
        if self.mechanics.draw == 1 or not position.stock:
            cards += position.waste[-1:]
        return (Move(card, FOUNDATION) for card in sorted(cards, key=rank) if self.is_safe(position, card))

    def can_finish(self, position: Position) -> bool:
        game = self.mechanics
        if position.stock or position.waste or position.face_down or self.is_won(position):
            return False
        if game.cells:  # no card lies on a lower one
            return all(list(each.up) == sorted(each.up, key=rank, reverse=True) for each in position.columns)
        return all(game.end_run(column) == column.up for column in position.columns)

    def finishing_move(self, position: Position) -> Move:
        """The next move of Finish, in a position where it is on offer."""
        if self.mechanics.has_foundations:
            return Move(min(position.ends, key=rank), FOUNDATION)
        # With every card in a run, each head but a King finds its parent at the end of another.
        runs = {pile: position.column(pile).up for pile in self.columns if position.column(pile).up}
        heads = sorted((run[0] for run in runs.values()), key=rank, reverse=True)
        joins = (
            Move(head, pile) for head in heads for pile in runs if self.mechanics.joins(head, runs[pile][-1])
        )
        return self.written(position, next(joins))

    def redeals_left(self, position: Position) -> int | None:
        """How often the waste may still be turned over; None for no limit."""
        most = self.mechanics.most_redeals if self.mechanics.redeals else 0
        return most - position.redeals_used if most else most

    def are_gaps_alike(self, position: Position) -> bool:
        """They are not while a row is to come, which brings each column a card of its own."""
        return not (self.mechanics.deals_rows and position.stock)

    def lift_refusal(self, position: Position, card: Card) -> Phrase | None:
        """Why the card cannot be picked up, if it cannot."""
        return refusals.of_lift(
            self.mechanics, self.family, position, position.pile_of(card), position.run(card)
        )

    def refusal(self, position: Position, move: Move) -> Phrase | None:
        """The rule that the move breaks, in a player's words; None if it is legal."""
        game, words = self.mechanics, self.family
        if move == DRAW:
            return refusals.of_draw(game, words, position)
        if refusal := refusals.of_name(game, words, position, move.card):
            return refusal
        source = position.pile_of(move.card)
        run = position.run(move.card)
        if refusal := refusals.of_lift(game, words, position, source, run):
            return refusal
        if move.target == source:
            return say("The {card} is there already", card=card_name(run[0]))
        return refusals.of_place(game, words, position, run, move.target)

    def written(self, position: Position, move: Move) -> Move:
        """A legal move as it is written down. Where faces repeat, it names its card by face and column."""
        if move.target in CELLS and position.cell_for(move.target) == position.cell_for(CELL):
            move = move._replace(target=CELL)
        if move == DRAW or not self.mechanics.faces_repeat:
            return move._replace(card=face(move.card))
        return move._replace(card=f"{face(move.card)}@{position.pile_of(move.card)}")

    def movable(self, position: Position) -> Cards:
        """Every card that can be picked up."""
        game = self.mechanics
        in_columns = (
            c for each in position.columns for c in game.liftable(each) if self.grip(position, c) == c
        )
        tops = position.foundation_tops() if game.comes_down else ()
        return (*position.waste[-1:], *filter(None, position.cells), *in_columns, *tops)

    def targets(self, position: Position, card: Card) -> list[Pile]:
        """Every pile that the card may go to."""
        if self.lift_refusal(position, card):
            return []
        game = self.mechanics
        source = position.pile_of(card)
        run = position.run(card)
        above = (FOUNDATION, CELL) if game.cells else (FOUNDATION,)
        piles = (pile for pile in (*above, *self.columns) if pile != source)
        return [pile for pile in piles if not refusals.of_place(game, self.family, position, run, pile)]

    def legal_moves(self, position: Position) -> list[Move]:
        moves = (Move(card, pile) for card in self.movable(position) for pile in self.targets(position, card))
        draws = [] if self.refusal(position, DRAW) else [DRAW]
        return draws + [self.written(position, move) for move in moves]

    def play(self, position: Position, move: Move) -> Position:
        game = self.mechanics
        if refusal := self.refusal(position, move):
            raise IllegalMove(refusal)
        if move != DRAW:
            position = position.moved(*move)
        elif not position.stock:
            position = position.recycled(counted=game.most_redeals is not None)
        else:
            position = position.with_row_dealt() if game.deals_rows else position.drawn(game.draw)
        return position.without_whole_runs() if game.goal == "runs" else position

    def replay(self, position: Position, moves: Iterable[Move]) -> Position:
        for number, move in enumerate(moves, 1):
            try:
                position = self.play(position, move)
            except IllegalMove as error:
                message = say(
                    "Move {number} ({move}) is not legal. {refusal}",
                    number=number,
                    move=str(move),
                    refusal=error.args[0],
                )
                raise IllegalMove(message) from None
        return position
