"""Rates each advance that is open by the best line that begins with it.

Each gets a search of its own, so drawing past one card does not change what another is worth.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.solver.bits import safe_cards
from game.solver.jobs import Steps
from game.solver.klondike.chains import Way
from game.solver.klondike.hints.branches import branches, free_uncovering
from game.solver.klondike.hints.outlook import Outlook
from game.solver.klondike.hints.search import best_line, finished
from game.solver.klondike.model import HOME, State, Step

_FREE_UNCOVERING = 100_000
# In draw 3, how much better another card must look before a safe one, such as an Ace, is left in the stock.
_SAFE_CARD = 150


class Candidate(NamedTuple):
    """An advance that Hint might suggest."""

    worth: int
    card: int  # the first to advance; the rest is searched again after that
    result: State  # of that advance
    later: tuple[Step, ...]


def find_candidates(outlook: Outlook, root: State) -> Steps[list[Candidate]]:
    """Best first. An advance that leads nowhere is no candidate."""
    candidates = []
    for card, result, (state, steps) in _first_branches(outlook, root):
        yield
        later = steps[1:]
        line = finished(outlook, state, steps)
        if line is None and (line := (yield from best_line(outlook, state))):
            later += line.steps
        if line:
            candidates.append(Candidate(line.worth + _bonus(root, card), card, result, later))
    return _uncovering_first(
        sorted(candidates, key=lambda candidate: -candidate.worth), outlook.model.covering
    )


def _bonus(root: State, card: int) -> int:
    if card == free_uncovering(root):
        return _FREE_UNCOVERING
    return _SAFE_CARD if card & safe_cards(root[HOME]) else 0


def _first_branches(outlook: Outlook, root: State) -> Iterator[tuple[int, State, Way]]:
    """Each branch that advances: its first such card, the state just after, and its way on from that step."""
    model = outlook.model
    _, up, laid, stock, _, _ = root
    starts, seen = [root], {root}
    for start in starts:
        for end, steps in branches(model, (start, ())):
            end, state = outlook.settle(end), start
            if end in seen:
                continue
            seen.add(end)
            for at, (card, goes_home) in enumerate(steps):
                state = model.play(state, card, goes_home)
                if card & (up ^ laid | stock):
                    yield card, outlook.settle(state), (end, steps[at:])
                    break
            else:
                starts.append(end)


def _uncovering_first(candidates: list[Candidate], covering: int) -> list[Candidate]:
    """If the best line's uncovering can be had at once, the rest is better decided with that card seen."""
    if candidates and (best := candidates[0]).later:
        last_card, _ = best.later[-1]
        for candidate in candidates:
            if candidate.card == last_card and last_card & covering:
                return [candidate._replace(worth=best.worth + 1), *candidates]
    return candidates
