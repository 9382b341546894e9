"""Hint for Klondike.

It keeps no history, yet never goes in circles. A card that is safe goes up, and never comes down.
Otherwise the candidates depend only on what trips and hops cannot change, and the hint is a step along
the shortest route to the next advance. Draws cannot change the candidates in draw 1; in draw 3 they
can only until the waste is turned over. So each hint brings an advance nearer.
"""

from game.engine.moves import DRAW, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.bits import each, safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.hints.candidates import find_candidates
from game.solver.klondike.hints.first_pass import before_the_stock_is_seen
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.reasons import reason_for, reason_in_column
from game.solver.klondike.hints.routes import Route, route_for
from game.solver.klondike.model import HOME, State
from game.solver.klondike.move_writer import MoveWriter
from game.solver.klondike.trips import FewestTrips, advances, trips_from
from game.solver.reasons import safe_reason
from game.solver.strategy import MOST_HINTS, Hint

# Worth given up to save one draw or trip, by the size of a draw. Of equals, the nearer always comes first.
_COST_OF_A_MOVE = {1: 0, 3: 5}
_LAST_RESORT = 1000  # more than any distance costs


def advise(rules: Rules, view: Position) -> Steps[list[Hint]]:
    found = []
    for move in rules.automatic_moves(view):
        from_waste = view.pile_of(move.card) == WASTE
        found.append(
            Hint(move, safe_reason(move.card) if from_waste else reason_in_column(rules, view, move))
        )
    if rules.can_finish(view):
        return found
    if view.unseen_stock:
        return found + before_the_stock_is_seen(rules, view)
    outlook = Outlook(view, rules.mechanics.draw)
    yield
    rated = yield from _rated_routes(outlook)
    writer = MoveWriter(view, rules.mechanics.draw)
    draws = {card: writer.draws_to(card) or 0 for card in each(outlook.model.talon.near)}

    def cost(rated_route: tuple[int, Route]) -> tuple[int, int]:
        worth, route = rated_route
        distance = route.trips + draws.get(route.card, 0)
        return _COST_OF_A_MOVE[rules.mechanics.draw] * distance - worth, distance

    for _, route in sorted(rated, key=cost):
        yield
        # Draws come before trips, so that the player sees the card that a trip is for.
        move = DRAW if draws.get(route.card) else _card_move(rules, view, route)
        found.append(Hint(move, reason_for(rules, view, outlook, route, move)))
    return found


def _root(outlook: Outlook, reach: FewestTrips) -> State:
    return outlook.settle(max(reach, key=lambda state: (state[HOME].bit_count(), state[HOME])))


def _rated_routes(outlook: Outlook) -> Steps[list[tuple[int, Route]]]:
    start = outlook.model.start
    home, _, _, stock, near, _ = start
    if outlook.draw == 1 and not outlook.hidden:
        # Nothing can lose the game now, so the nearest card that plays is the best.
        return [(0, Route((card, goes_home))) for card, goes_home in advances(start) if card & stock]

    reach = yield from trips_from(outlook.model, start)
    candidates = yield from find_candidates(outlook, _root(outlook, reach))
    rated = []
    for candidate in candidates[:MOST_HINTS]:
        if route := (yield from route_for(outlook, reach, candidate)):
            rated.append((candidate.worth, route))

    # In draw 1 every line counts on the safe cards in the stock. In draw 3 they are a last resort.
    worths = [candidate.worth for candidate in candidates] or [0]
    worth = max(worths) if outlook.draw == 1 else min(worths) - _LAST_RESORT
    return rated + [(worth, Route((card, True))) for card in each(near & safe_cards(home))]


def _card_move(rules: Rules, view: Position, route: Route) -> Move:
    writer = MoveWriter(view, rules.mechanics.draw)
    writer.play(route.first_step, route.later)
    return writer.moves[0]
