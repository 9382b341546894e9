"""Rates each advance that is open by the best line that begins with it.

Each gets a search of its own, so drawing past one card does not change what another is worth.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.solver.bits import safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.chains import Way
from game.solver.klondike.hints.branches import branches, free_look
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.search import best_line, finished
from game.solver.klondike.table import State, Step

_FREE_LOOK = 100_000
# In draw 3, how much better another card must look before a safe one, such as an Ace, is left in the stock.
_SAFE_CARD = 150


class Plan(NamedTuple):
    worth: int
    card: int  # the first to advance; the rest is planned again after that
    result: State  # of that advance
    later: tuple[Step, ...]


def find_plans(outlook: Outlook, root: State) -> Steps[list[Plan]]:
    """Best first. An advance that leads nowhere has no plan."""
    plans = []
    for card, result, (state, steps) in _first_branches(outlook, root):
        yield
        later = steps[1:]
        line = finished(outlook, state, steps)
        if line is None and (line := (yield from best_line(outlook, state))):
            later += line.steps
        if line:
            bonus = _FREE_LOOK if card == free_look(root) else _SAFE_CARD if card & safe_cards(root[0]) else 0
            plans.append(Plan(line.worth + bonus, card, result, later))
    return _uncovering_first(sorted(plans, key=lambda plan: -plan.worth), outlook.table.deep)


def _first_branches(outlook: Outlook, root: State) -> Iterator[tuple[int, State, Way]]:
    """Each branch that advances: its first such card, the state just after, and its way on from that step."""
    table, (_, up, laid, stock, _, _) = outlook.table, root
    starts, seen = [root], {root}
    for start in starts:
        for end, steps in branches(table, (start, ())):
            end, state = outlook.settle(end), start
            if end in seen:
                continue
            seen.add(end)
            for at, (card, goes_home) in enumerate(steps):
                state = table.play(state, card, goes_home)
                if card & (up ^ laid | stock):
                    yield card, outlook.settle(state), (end, steps[at:])
                    break
            else:
                starts.append(end)


def _uncovering_first(plans: list[Plan], deep: int) -> list[Plan]:
    """If the best plan's uncovering can be had at once, the rest is better decided with that card seen."""
    if plans and plans[0].later and (last := plans[0].later[-1][0]) & deep:
        for plan in plans:
            if plan.card == last:
                return [plan._replace(worth=plans[0].worth + 1), *plans]
    return plans
