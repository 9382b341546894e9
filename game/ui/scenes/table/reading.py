"""The keys that read the table out to a screen reader."""

import pygame

from game.engine.cards import Cards, card_name
from game.engine.moves import CELL, DRAW, FOUNDATION, STOCK, WASTE, Move, Pile
from game.engine.phrases import say
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.session import Session
from game.ui.board.board import Board
from game.ui.board.narration import move_label, pile_label, pile_name
from game.ui.scenes.table.shortcuts import COLUMN_KEYS, label_of
from game.ui.toolkit import formats, joined
from game.ui.toolkit.scene import Shell

CAN_FINISH = say("You can press Finish now")
_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)


class Reader:
    def __init__(self, board: Board, session: Session, shell: Shell) -> None:
        self._board, self._session, self._shell = board, session, shell
        # L comes before a column's digit. Shift could not, since AZERTY needs that to type one.
        self.awaits_column = False

    def key(self, event: pygame.event.Event) -> bool:
        """Whether it took the key. The focus goes to the card that plays from a pile that is read."""
        if event.key in _SHIFTS:
            return False
        rules = self._board.rules
        position = self._board.position
        label = label_of(event)
        awaited, self.awaits_column = self.awaits_column, label == "l"
        if awaited and (pile := COLUMN_KEYS.get(label)):
            if pile in rules.columns:
                self._read(
                    column_words(rules, position, pile), rules.mechanics.end_run(position.column(pile))[:1]
                )
            else:
                self._read(rules.describe_columns())
        elif label == "t":
            self._read(joined.with_stops(*(column_words(rules, position, pile) for pile in rules.columns)))
        elif label == "g":
            self._read(foundation_words(rules, position), position.foundation_tops()[:1])
        elif label == "w":
            self._read(
                waste_words(rules, position, self._board.places.fan),
                position.waste[-1:] or tuple(filter(None, position.cells))[:1],
            )
        elif label == "o":
            finish = CAN_FINISH if self._session.can_finish else ""
            self._read(joined.with_stops(finish, move_words(rules, position)))
        else:
            return self.awaits_column
        return True

    def _read(self, words: str, to_focus: Cards = ()) -> None:
        self._shell.announce(words)
        for card in to_focus:
            self._shell.focus.move_to(f"card:{card}")


def column_words(rules: Rules, position: Position, pile: Pile) -> str:
    """In the order in which the cards lie: the last is the column's end."""
    return _listed(pile_label(rules, position, pile), position.column(pile).up)


def foundation_words(rules: Rules, position: Position) -> str:
    if FOUNDATION not in rules.piles:
        return say("{game} has no foundations", game=rules.family.name)
    return _listed(
        pile_label(rules, position, FOUNDATION),
        (*position.foundation_tops(), *(run[0] for run in position.finished)),
    )


def waste_words(rules: Rules, position: Position, fan: int) -> str:
    """Only the cards that show, from the top down; and then the stock and the cells."""
    showing = {WASTE: position.waste[::-1][:fan], STOCK: (), CELL: tuple(filter(None, position.cells))}
    piles = (
        _listed(pile_label(rules, position, pile), showing[pile]) for pile in showing if pile in rules.piles
    )
    return joined.with_stops(*piles) or say("{game} has no stock", game=rules.family.name)


def move_words(rules: Rules, position: Position) -> str:
    """Every legal move, each after the pile that it is made from."""
    moves = sorted(rules.legal_moves(position), key=lambda move: move == DRAW)
    sentences = [_move_from(rules, position, move) for move in moves] or [say("No move can be made")]
    return joined.with_stops(*sentences)


def _move_from(rules: Rules, position: Position, move: Move) -> str:
    if move == DRAW:
        return move_label(rules, move)
    source = formats.capitalized(pile_name(rules, position.pile_of(move.card)))
    return say("{label}: {value}", label=source, value=move_label(rules, move))


def _listed(label: str, cards: Cards) -> str:
    if not cards:
        return label
    return say("{label}: {value}", label=label, value=joined.with_commas(*map(card_name, cards)))
