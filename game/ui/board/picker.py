"""Select, then place: picks a card on the board, and keeps a screen reader and the keyboard up with it."""

from collections.abc import Callable

from game.engine.cards import Card, card_name
from game.engine.moves import Move
from game.engine.phrases import say
from game.ui.board.board import Board, place_id
from game.ui.board.narration import pile_name
from game.ui.toolkit import joined
from game.ui.toolkit.scene import Shell


class Picker:
    def __init__(self, board: Board, refuse: Callable[[Card], None], shell: Shell) -> None:
        """`refuse` is for a card that has no place."""
        self._board, self._refuse, self._shell = board, refuse, shell

    def tap(self, card: Card, lit: Move | None) -> None:
        """`lit` is the move that Hint is showing, whose run a tap on any of its cards picks."""
        rules, position = self._board.rules, self._board.position
        if self._board.picked:
            self._board.place_on(position.pile_of(card))
        elif lit and card in position.run(lit.card):
            self._pick(lit)
        elif piles := rules.targets(position, leader := rules.grip(position, card)):
            self._pick(Move(leader, piles[0]))
        else:
            self._refuse(leader)

    def tell_put_back(self, card: Card) -> None:
        self._shell.announce(say("{card} put back", card=card_name(card)))
        self._focus_on(f"card:{card}")

    def _pick(self, likeliest: Move) -> None:
        board = self._board
        card = self._board.position.card_named(likeliest.card)
        board.animator.catch_up()
        board.picked = card
        places = joined.with_commas(
            *dict.fromkeys(pile_name(board.rules, move.pile) for move in board.offered)
        )
        self._shell.notices.drop_remark()
        self._shell.announce(say("{card} picked. Its places: {places}", card=card_name(card), places=places))
        self._focus_on(place_id(next(move for move in board.offered if move.pile == likeliest.pile)))

    def _focus_on(self, control: str) -> None:
        if self._shell.focus.by_keyboard:
            self._shell.focus.move_to(control)
