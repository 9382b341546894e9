"""From a plan, made on the model, to the next thing to do at the real table."""

from typing import NamedTuple

from game.solver.bits import safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.plans import Plan
from game.solver.klondike.table import State, Step
from game.solver.klondike.trips import Reach, openings, trips_from


class Route(NamedTuple):
    advance: Step
    trips: int = 0  # how many must come before it
    first_trip: Step | None = None
    later: tuple[Step, ...] = ()  # the rest of the plan

    @property
    def card(self) -> int:
        return self.advance[0]


def route_for(outlook: Outlook, reach: Reach, plan: Plan) -> Steps[Route | None]:
    """The fewest trips after which the plan's first advance does as much as it did in the plan.

    The plan starts with every laid card at home. This is what spares the player those trips.
    """
    table, (_, card, goal, later) = outlook.table, plan
    as_good: Reach | None = None
    for state, (trips, first_trip) in reach.items():
        rising, placeable = openings(state)
        for goes_home in (True, False) if _is_wanted_at_home(outlook, state, card, later) else (False, True):
            if card & (rising if goes_home else placeable):
                result = outlook.settle(table.play(state, card, goes_home))
                if result != goal and as_good is None:
                    as_good = yield from trips_from(table, goal)
                if result == goal or result in (as_good or ()):
                    return Route((card, goes_home), trips, first_trip, later)
        yield
    return None


def _is_wanted_at_home(outlook: Outlook, state: State, card: int, later: tuple[Step, ...]) -> bool:
    """For a card that could go either way: whether the plan does without it in the columns.

    At the end of a plan it stays down, since a trip up later looks less odd than a trip down.
    """
    if later:
        return (card, False) not in later
    return not outlook.hidden or card & safe_cards(state[0]) > 0
