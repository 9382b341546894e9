"""What could be played instead of a move: lines that end as the next unseen card turns up.

A line goes that far because a move that shows nothing new only puts the choice off, and a solver that
sees every card would then always choose right. Until its last move, a line is the same whatever is unseen.
A free look at the stock puts the choice off too, so a line that ends in one is `carried_on`.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from game.engine.cards import Card
from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.hints import hints
from game.solver.jobs import Steps

Line: TypeAlias = tuple[Move, ...]

_LONGEST = 120  # moves of Hint's, draws included


def hinted(rules: Rules, view: Position, played: Move, most: int) -> Steps[list[Line]]:
    """From each of Hint's best other moves, on as Hint would play."""
    unseen, lines = _count_unseen(view), []
    for first in (yield from _other_hints(rules, view, played))[:most]:
        line, position = [first], rules.play(view, first)
        while _count_unseen(position) == unseen and len(line) < _LONGEST:
            # After draws alone, the move that was played would still be the same choice.
            is_same_choice = played != DRAW and position.columns == view.columns
            if not (found := (yield from _other_hints(rules, position, played if is_same_choice else None))):
                break
            line.append(found[0])
            position = rules.play(position, found[0])
        if _count_unseen(position) < unseen:
            lines.append(tuple(line))
    return lines


def carried_on(rules: Rules, position: Position, line: Line) -> Steps[Line]:
    """After a free look at the stock, on as Hint would play until a column's card turns up."""
    more, end = list[Move](), rules.replay(position, line)
    if rules.mechanics.leafs_freely and end.unseen_stock < position.unseen_stock:
        while end.face_down == position.face_down > 0 and len(more) < _LONGEST:
            if not (found := (yield from hints(rules, end))):
                break
            more.append(found[0].move)
            end = rules.play(end, found[0].move)
    return (*line, *more)


def _other_hints(rules: Rules, position: Position, played: Move | None) -> Steps[list[Move]]:
    """One column is as good as another for the card that was played."""
    moves = [hint.move for hint in (yield from hints(rules, position))]
    return [move for move in moves if not played or _gist(move) != _gist(played)]


def _gist(move: Move) -> tuple[Card, bool]:
    return move.card, move.target == FOUNDATION


def from_win(rules: Rules, position: Position, win: Sequence[Move]) -> Steps[list[Line]]:
    """How a polished win begins: with only the moves that its turned card needs, and with them all."""
    whole = _beginning(rules, position, win)
    short = whole
    moves = [move for move in whole[:-1] if move != DRAW]
    for at in reversed(range(len(moves))):
        yield
        fewer = moves[:at] + moves[at + 1 :]
        if line := _with_draws(rules, position, [*fewer, whole[-1]]):
            short, moves = line, fewer
    return list(dict.fromkeys([short, whole]))


def _beginning(rules: Rules, position: Position, win: Sequence[Move]) -> Line:
    """With nothing left unseen, as far as its first card move."""
    unseen = _count_unseen(position)
    for length, move in enumerate(win, 1):
        position = rules.play(position, move)
        if _count_unseen(position) < unseen or (not unseen and move != DRAW):
            return tuple(win[:length])
    return tuple(win)


def _with_draws(rules: Rules, position: Position, moves: Sequence[Move]) -> Line:
    """The moves, with the draws that reach their cards; empty unless they end as an unseen card turns up."""
    unseen, line = _count_unseen(position), list[Move]()
    for wanted in moves:
        for move in (*draws_to(rules, position, wanted.card), wanted):
            if rules.refusal(position, move) or _count_unseen(position) < unseen:
                return ()
            position = rules.play(position, move)
            line.append(move)
    return tuple(line) if _count_unseen(position) < unseen else ()


def draws_to(rules: Rules, position: Position, card: Card) -> Iterator[Move]:
    """Two passes reach every card that can be reached."""
    talon = position.stock + position.waste
    for _ in range(2 * len(talon) + 2 if card in talon else 0):
        if position.waste[-1:] == (card,) or rules.refusal(position, DRAW):
            return
        position = rules.play(position, DRAW)
        yield DRAW


def _count_unseen(position: Position) -> int:
    return position.face_down + position.unseen_stock
