"""Searches, best first, as far as the next card to be uncovered. That card stays unknown."""

from collections.abc import Hashable
from heapq import heappop, heappush
from typing import NamedTuple

from game.solver.jobs import Steps
from game.solver.klondike.chains import Way, extend
from game.solver.klondike.hints.branches import branches, free_uncovering
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.score import score, uncovering_score
from game.solver.klondike.model import STOCK, State, Step

# How many positions a search scores, by the size of a draw: once it has a goal, and while it has none.
_EFFORT = {1: (20, 200), 3: (50, 200)}
_WON, _UNFINISHED = 1_000_000, -1_000_000


class RatedLine(NamedTuple):
    worth: int
    steps: tuple[Step, ...]  # without those that `Outlook.settle` takes


# The draws and trips that lead to one advance all ask for the same searches. This changes no answer.
remembered_lines: dict[Hashable, RatedLine | None] = {}
_MOST_REMEMBERED = 1000


def finished(outlook: Outlook, state: State, steps: tuple[Step, ...]) -> RatedLine | None:
    """The line, if it reaches the goal: to uncover a card or, with none left, to empty the stock."""
    last_card, _ = steps[-1]
    if last_card & outlook.model.covering:
        return RatedLine(uncovering_score(outlook, state, last_card), steps)
    return None if outlook.hidden or state[STOCK] else RatedLine(_WON, steps)


def best_line(outlook: Outlook, start: State) -> Steps[RatedLine | None]:
    """The best way to the goal, or None if there is none. If the effort runs out, the best start on one."""
    key = outlook.key, start
    if key in remembered_lines:
        return remembered_lines[key]
    line = yield from _search(outlook, start)
    if len(remembered_lines) >= _MOST_REMEMBERED:
        remembered_lines.clear()
    remembered_lines[key] = line
    return line


def _search(outlook: Outlook, start: State) -> Steps[RatedLine | None]:
    model = outlook.model
    enough, most = _EFFORT[outlook.draw]
    best: RatedLine | None = None
    seen = {start}
    frontier: list[tuple[int, int, Way]] = [(0, 0, (start, ()))]
    while frontier and len(seen) <= (enough if best else most):
        _, _, way = heappop(frontier)
        state, _ = way
        head = free_uncovering(state)
        for state, steps in [extend(model, way, head, True)] if head else branches(model, way):
            state = outlook.settle(state)
            if state not in seen:
                seen.add(state)
                line = finished(outlook, state, steps)
                if line is None:
                    heappush(frontier, (-score(outlook, state), len(seen), (state, steps)))
                elif line.worth == _WON:
                    return line
                elif best is None or line.worth > best.worth:
                    best = line
            yield
    if best or not frontier:
        return best
    cost, _, (_, steps) = frontier[0]
    return RatedLine(_UNFINISHED - cost, steps)
