"""The ways to each advance, which is a move that cannot be taken back."""

from collections.abc import Iterator
from typing import NamedTuple

from game.solver.bits import CHILDREN, UP_TO_RANK
from game.solver.jobs import Steps
from game.solver.relatives.branches import branches
from game.solver.relatives.piles import moved
from game.solver.relatives.space import FROM_THE_STOCK, HOME, Space, State, Step


class Route(NamedTuple):
    steps: tuple[Step, ...]  # any that can be taken back, and then the advance
    end: State  # after the advance; but before it, if it turns unseen cards from the stock


def routes(space: Space, preparations: int, has_unseen_stock: bool) -> Steps[list[Route]]:
    """Each shortest route to each advance. A row has the longer ones too: it matters what it lands on."""
    piles, home, talon = space.start
    progress = space.bases(piles), talon
    level, seen = [Route((), space.start)], {(piles, home)}
    found: list[Route] = []
    while level and (len(level[0].steps) <= preparations or not found):
        nearer = {_advance(route.steps[-1]) for route in found}
        following = []
        for steps, state in level:
            yield
            if has_unseen_stock and (space.deals_rows or not steps):
                found.append(Route((*steps, FROM_THE_STOCK), state))
            hops = _hops(state) if has_unseen_stock and space.deals_rows else ()
            for step, after in (*_single_steps(space, state), *hops):
                piles, home, talon = after
                if (space.bases(piles), talon) != progress:
                    if _advance(step) not in nearer:
                        found.append(Route((*steps, step), after))
                elif (piles, home) not in seen:
                    seen.add((piles, home))
                    following.append(Route((*steps, step), after))
        level = following
    return found


def _advance(step: Step) -> tuple[int, bool]:
    card, target = step
    return card, target == HOME


def _single_steps(space: Space, state: State) -> Iterator[tuple[Step, State]]:
    """The search's branches, but a run's move off a card that is due counts as a step of its own."""
    for (piles, home, talon), steps in filter(None, (space.join(state), *branches(space, state))):
        if len(steps) > 1:
            (child, target), _ = steps
            piles, home, _ = state
            source = next(at for at, pile in enumerate(piles) if pile.run & child)
            piles = moved(piles, source, piles[source].run & UP_TO_RANK[child], target)
        yield steps[0], (piles, home, talon)


def _hops(state: State) -> Iterator[tuple[Step, State]]:
    """From one twin to the other. That changes where a row lands."""
    piles, home, talon = state
    for target, onto in enumerate(piles):
        for source, pile in enumerate(piles) if onto.end in CHILDREN else ():
            if card := (pile.run ^ pile.head) & CHILDREN[onto.end]:
                yield (card, target), (moved(piles, source, pile.run & UP_TO_RANK[card], target), home, talon)
