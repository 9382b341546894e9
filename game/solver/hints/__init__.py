"""Hint: the moves worth making, found without a look at any hidden card."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.engine.klondike import Klondike
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.solver.hints import klondike, westcliff
from game.solver.hints.hint import MOST_HINTS, Hint, fair_view
from game.solver.jobs import Steps

__all__ = ["Hint", "hints", "losing_mark"]


class _Adviser(NamedTuple):
    # Gives hints best first, and may repeat a move.
    advise: Callable[[Rules, Position, Collection[str]], Steps[list[Hint]]]
    mark: Callable[[Rules, Position, Move], Steps[str]]


_ADVISERS: dict[type[Rules], _Adviser] = {
    Klondike: _Adviser(klondike.advise, klondike.mark),
    WestcliffStrict: _Adviser(westcliff.advise, westcliff.mark),
}


def losing_mark(rules: Rules, position: Position, move: Move) -> Steps[str]:
    """What `hints` must be given to leave out a move that loses, and those that come to the same."""
    return _ADVISERS[type(rules)].mark(rules, _view(rules, position), move)


def _view(rules: Rules, position: Position) -> Position:
    # A stock that can be turned over is no secret: anyone can leaf through it for free.
    return fair_view(position, stock_is_known=rules.redeals)


def hints(rules: Rules, position: Position, losing: Collection[str] = ()) -> Steps[tuple[Hint, ...]]:
    """Distinct moves, best first; none if no useful move is found. Always taking the first never circles."""
    found = yield from _ADVISERS[type(rules)].advise(rules, _view(rules, position), losing)
    distinct = [hint for i, hint in enumerate(found) if all(hint.move != other.move for other in found[:i])]
    return tuple(distinct[:MOST_HINTS])
