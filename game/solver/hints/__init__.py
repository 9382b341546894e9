"""Hint: the moves worth making, found without a look at any hidden card."""

from collections.abc import Callable

from game.engine.klondike import Klondike
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.solver.hints import klondike, westcliff
from game.solver.hints.hint import MOST_HINTS, Hint, fair_view
from game.solver.jobs import Steps

__all__ = ["Hint", "hints"]

# Each gives hints best first, and may repeat a move.
_ADVISERS: dict[type[Rules], Callable[[Rules, Position], Steps[list[Hint]]]] = {
    Klondike: klondike.advise,
    WestcliffStrict: westcliff.advise,
}


def hints(rules: Rules, position: Position) -> Steps[tuple[Hint, ...]]:
    """Distinct moves, best first; none if no useful move is found. Always taking the first never circles."""
    # A stock that can be turned over is no secret: anyone can leaf through it for free.
    view = fair_view(position, stock_is_known=rules.redeals)
    found = yield from _ADVISERS[type(rules)](rules, view)
    distinct = [hint for i, hint in enumerate(found) if all(hint.move != other.move for other in found[:i])]
    return tuple(distinct[:MOST_HINTS])
