"""From a candidate, rated on the model, to the next move in the real position."""

from typing import NamedTuple

from game.solver.bits import safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.hints.candidates import Candidate
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.model import HOME, State, Step
from game.solver.klondike.trips import FewestTrips, playable_cards, trips_from


class Route(NamedTuple):
    advance: Step
    trips: int = 0  # how many must come before it
    first_trip: Step | None = None
    later: tuple[Step, ...] = ()  # the rest of the candidate's line

    @property
    def card(self) -> int:
        card, _ = self.advance
        return card

    @property
    def first_step(self) -> Step:
        return self.first_trip or self.advance


def route_for(outlook: Outlook, reach: FewestTrips, candidate: Candidate) -> Steps[Route | None]:
    """The fewest trips after which the candidate does as much as it did when it was rated.

    It was rated with every laid card at home. This is what spares the player those trips.
    """
    model = outlook.model
    card = candidate.card
    goal = candidate.result
    later = candidate.later
    as_good: FewestTrips | None = None
    for state, (trips, first_trip) in reach.items():
        rising, placeable = playable_cards(state)
        for goes_home in (True, False) if _is_wanted_at_home(outlook, state, card, later) else (False, True):
            if card & (rising if goes_home else placeable):
                result = outlook.settle(model.play(state, card, goes_home))
                if result != goal and as_good is None:
                    as_good = yield from trips_from(model, goal)
                if result == goal or result in (as_good or ()):
                    return Route((card, goes_home), trips, first_trip, later)
        yield
    return None


def _is_wanted_at_home(outlook: Outlook, state: State, card: int, later: tuple[Step, ...]) -> bool:
    """For a card that could go either way: whether the later steps do without it in the columns.

    With no later steps it stays down, since a trip up later looks less odd than a trip down.
    """
    if later:
        return (card, False) not in later
    return not outlook.hidden or card & safe_cards(state[HOME]) > 0
