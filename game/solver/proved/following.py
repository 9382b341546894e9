"""Fits a winning line to a table on which the player has begun it, and auto-move has run ahead of it.

The line sends each safe card up at the first chance, as auto-move does, so it is the same with auto-move on
or off. That loses no win: whatever would have been built on a safe card is safe itself, and follows it up.
"""

from collections.abc import Sequence

from game.engine.cards import Card
from game.engine.errors import IllegalMove
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps


def refitted(rules: Rules, position: Position, moves: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    """The part of the line that is left to play; empty if the player has left it.

    `polish.rest_of` only leaves moves out. This also puts in the draws and the safe cards that are due.
    """
    # Draws are made as their cards are needed, so it does not matter how many the player has made.
    plan = [move for move in moves if move != DRAW or rules.mechanics.deals_rows]
    for start in range(len(plan)):
        line = _FittedLine(rules, position)
        try:
            for move in plan[start:]:
                yield from line.follow(move)
        except IllegalMove:
            continue
        if rules.is_won(line.position):
            return tuple(line.moves)
    return ()


class _FittedLine:
    def __init__(self, rules: Rules, position: Position) -> None:
        self.moves: list[Move] = []
        self.position = position
        self._rules = rules
        self._path = {position: 0}  # in order, each with the number of moves that lead to it
        self._send_up_safe_cards()

    def follow(self, move: Move) -> Steps[None]:
        """Makes the move, or what is left of it to make."""
        yield
        if move != DRAW:
            yield from self._draw_to(move.card)
            if self._is_needless(move):
                return
            if self._rules.is_safe(self.position, move.card):  # auto-move leaves a draw 3 waste alone
                move = Move(move.card, FOUNDATION)
        self._play(move)
        self._send_up_safe_cards()

    def _draw_to(self, card: Card) -> Steps[None]:
        """Two passes reach every card that can be reached."""
        for _ in range(2 * len(self.position.stock + self.position.waste) + 2):
            if self._rules.mechanics.deals_rows or card not in self.position.stock + self.position.waste[:-1]:
                return
            yield
            self._play(DRAW)
            self._send_up_safe_cards()

    def _is_needless(self, move: Move) -> bool:
        """The card is there already, or it has gone up and is not to come down."""
        position = self.position
        source = self.position.pile_of(move.card)
        if source != FOUNDATION or move.target == FOUNDATION:
            return source == move.target
        is_covered = move.card not in position.foundation_tops()
        return is_covered or self._rules.is_safe(position.moved(*move), move.card)

    def _send_up_safe_cards(self) -> None:
        while move := next(self._rules.automatic_moves(self.position), None):
            self._play(move)

    def _play(self, move: Move) -> None:
        """Coming back to a position cuts out the circle."""
        self.position = self._rules.play(self.position, move)
        self.moves.append(move)
        length = self._path.setdefault(self.position, len(self.moves))
        del self.moves[length:]
        while len(self._path) > length + 1:
            self._path.popitem()
