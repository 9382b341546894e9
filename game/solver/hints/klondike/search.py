"""Searches, best first, as far as the next card to be uncovered. That card stays unknown."""

from collections.abc import Iterator
from heapq import heappop, heappush, nsmallest
from typing import NamedTuple

from game.solver.hints.klondike.outlook import Outlook
from game.solver.hints.klondike.score import score, uncovering_bonus
from game.solver.hints.klondike.trips import returnable
from game.solver.jobs import Steps
from game.solver.klondike.bits import ACES, BOTH, KING, KINGS, TWIN, bare_cards, each, places, safe_cards
from game.solver.klondike.chains import Way, possible_room, then, ways_to_lay, ways_to_make_room
from game.solver.klondike.table import State, Step

# How many positions are scored: once a goal is in sight, and while none is. By the size of a draw.
EFFORT = {1: (60, 600), 3: (300, 1500)}
# Uncovering with a safe card costs nothing, so it comes before any choice.
_FREE_LOOK = 10_000


class Opening(NamedTuple):
    """A plan's first advance, which is all of it that gets played before planning again."""

    card: int
    result: State


class Plan(NamedTuple):
    worth: int
    steps: tuple[Step, ...]  # without those that `Outlook.settle` takes
    opening: Opening


def find_plans(outlook: Outlook, root: State) -> Steps[list[Plan]]:
    """Ways to the goal, best first: to uncover a card or, with none left, to empty the stock.

    If the effort runs out before any is found, the way to the most promising position.
    """
    enough, most = EFFORT[outlook.draw]
    plans: list[Plan] = []
    seen = {root}
    frontier: list[tuple[int, int, Way, Opening | None]] = [(0, 0, (root, ()), None)]
    while frontier and len(seen) <= (enough if plans else most):
        _, _, way, opened = heappop(frontier)
        for state, steps in _branches(outlook, way):
            state = outlook.settle(state)
            if state in seen:
                continue
            seen.add(state)
            opening = opened or _opening(outlook, way[0], steps[len(way[1]) :])
            worth = score(outlook, state)
            if opening and steps[-1][0] & outlook.table.deep:
                plans.append(Plan(worth + _uncovering_worth(outlook, root, steps), steps, opening))
            elif opening and not outlook.hidden and not state[3]:
                return [Plan(worth, steps, opening)]
            else:
                heappush(frontier, (-worth, len(seen), (state, steps), opening))
            yield
        yield
    if plans:
        return _uncovering_first(sorted(plans, key=lambda plan: -plan.worth))
    return [Plan(0, steps, opening) for _, _, (_, steps), opening in nsmallest(1, frontier) if opening]


def _opening(outlook: Outlook, state: State, steps: tuple[Step, ...]) -> Opening | None:
    _, up, laid, stock, _, _ = state
    for card, goes_home in steps:
        state = outlook.table.play(state, card, goes_home)
        if card & (up ^ laid | stock):
            return Opening(card, outlook.settle(state))
    return None


def _uncovering_worth(outlook: Outlook, root: State, steps: tuple[Step, ...]) -> int:
    card, _ = steps[-1]
    is_free = len(steps) == 1 and card & safe_cards(root[0]) > 0
    return uncovering_bonus(outlook, card) + _FREE_LOOK * is_free


def _uncovering_first(plans: list[Plan]) -> list[Plan]:
    """If the best plan's uncovering can be had at once, the rest is better decided with that card seen."""
    best = plans[0]
    last = best.steps[-1]
    if best.opening.card != last[0]:
        for plan in plans:
            if plan.opening.card == last[0] and set(plan.steps) <= set(best.steps):
                return [plan._replace(worth=best.worth + 1), *plans]
    return plans


def _branches(outlook: Outlook, way: Way) -> Iterator[Way]:
    """Each step worth trying, after the least chain that makes it possible."""
    table = outlook.table
    home, up, laid, stock, near, gaps = way[0]
    heads, room, safe = up ^ laid, places(up, laid), safe_cards(home)
    bare = bare_cards(room)
    if way[1] and (forced := safe & heads & bare):
        yield then(table, way, forced & -forced, True)
        return

    spare = returnable(home) | stock & table.talon.free
    for card in each((home + ACES) & (up | near)):
        if card & (bare | stock):
            yield then(table, way, card, True)
        elif TWIN[card] & spare:
            for ready in ways_to_lay(table, way, TWIN[card], spare):
                yield then(table, ready, card, True)

    king_waits = not gaps and KINGS & (heads | near | home)
    movers = (heads if king_waits else heads & table.deep) | near & ~spare
    for card in each(movers & ~safe & possible_room(room | KING if gaps else room, spare) * BOTH):
        for ready in ways_to_make_room(table, way, card, spare):
            yield then(table, ready, card, False)
