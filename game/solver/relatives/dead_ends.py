"""Whether any move is left that cannot be taken back."""

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.relatives.branches import branches
from game.solver.relatives.space import Space


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
    space = Space(rules, position)
    piles, home, talon = space.start
    untried, seen = [space.start], {(piles, home)}
    start = space.bases(piles), talon
    while untried:
        yield
        state = untried.pop()
        for (piles, home, talon), _ in filter(None, (space.join(state), *branches(space, state))):
            if (space.bases(piles), talon) != start:
                return True
            if (piles, home) not in seen:
                seen.add((piles, home))
                untried.append((piles, home, talon))
    return False
