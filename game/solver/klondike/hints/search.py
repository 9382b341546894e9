"""Searches, best first, as far as the next card to be uncovered. That card stays unknown."""

from collections.abc import Hashable
from heapq import heappop, heappush
from typing import NamedTuple

from game.solver.jobs import Steps
from game.solver.klondike.chains import Way, then
from game.solver.klondike.hints.branches import branches, free_look
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.score import score, uncovering_score
from game.solver.klondike.table import State, Step

# How many positions a search scores, by the size of a draw: once it has a goal, and while it has none.
_EFFORT = {1: (20, 200), 3: (50, 200)}
_WON, _UNFINISHED = 1_000_000, -1_000_000


class Line(NamedTuple):
    worth: int
    steps: tuple[Step, ...]  # without those that `Outlook.settle` takes


# The draws and trips that lead to one advance all ask for the same searches. This changes no answer.
remembered_lines: dict[Hashable, Line | None] = {}
_MOST_REMEMBERED = 1000


def finished(outlook: Outlook, state: State, steps: tuple[Step, ...]) -> Line | None:
    """The line, if it reaches the goal: to uncover a card or, with none left, to empty the stock."""
    if steps[-1][0] & outlook.table.deep:
        return Line(uncovering_score(outlook, state, steps[-1][0]), steps)
    return None if outlook.hidden or state[3] else Line(_WON, steps)


def best_line(outlook: Outlook, start: State) -> Steps[Line | None]:
    """The best way to the goal, or None if there is none. If the effort runs out, the best start on one."""
    key = outlook.key, start
    if key in remembered_lines:
        return remembered_lines[key]
    line = yield from _search(outlook, start)
    if len(remembered_lines) >= _MOST_REMEMBERED:
        remembered_lines.clear()
    remembered_lines[key] = line
    return line


def _search(outlook: Outlook, start: State) -> Steps[Line | None]:
    table, (enough, most) = outlook.table, _EFFORT[outlook.draw]
    best: Line | None = None
    seen = {start}
    frontier: list[tuple[int, int, Way]] = [(0, 0, (start, ()))]
    while frontier and len(seen) <= (enough if best else most):
        _, _, way = heappop(frontier)
        look = free_look(way[0])
        for state, steps in [then(table, way, look, True)] if look else branches(table, way):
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
    return Line(_UNFINISHED - cost, steps)
