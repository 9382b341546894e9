"""What a route is worth: the best position that a short search finds beyond it, among the cards in sight."""

from heapq import heappop, heappush

from game.solver.general.branches import branches
from game.solver.general.hints.routes import Route
from game.solver.general.hints.score import Scorer
from game.solver.general.piles import FACE_DOWN
from game.solver.general.space import FROM_THE_STOCK, Space
from game.solver.jobs import Steps


def worth(space: Space, scorer: Scorer, route: Route) -> Steps[int]:
    """It depends only on where the route ends, so it stays the same while the route is followed."""
    weights = scorer.weights
    if route.steps[-1] == FROM_THE_STOCK:
        return scorer.score(route.end) + weights.drawing
    start, _ = space.settle(route.end)
    best = scorer.score(start)
    untried, seen = [(-best, 0, start)], {space.identify(start)}
    while untried and len(seen) < weights.effort:
        _, _, state = heappop(untried)
        for branch, _ in branches(space, state, returns=False):
            yield
            after, _ = space.settle(branch)
            if (name := space.identify(after)) not in seen:
                seen.add(name)
                score = scorer.score(after)
                best = max(best, score)
                heappush(untried, (-score, len(seen), after))
    uncovers = any(pile.run == FACE_DOWN for pile in route.end[0])
    return best + weights.uncovering_at_once * uncovers
