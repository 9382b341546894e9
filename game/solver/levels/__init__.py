"""A deal's level: how players who see only the face-up cards fare on it."""

from typing import Literal, TypeAlias

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.games import is_modelled, strategy_for
from game.solver.hints import hints
from game.solver.jobs import Steps
from game.solver.levels.casual import play_casually
from game.solver.solve import solve

Rating: TypeAlias = Literal["easy", "medium", "hard", "unwinnable", "unknown"]

# The casual player has up to nine tries. Whichever comes first, this many wins or this many losses, decides.
DECISIVE = 5
EFFORT = 20_000  # in positions, for a deal that neither player wins


def rate(rules: Rules, deal: int) -> Steps[Rating]:
    """The same answer every time. A game that is not modelled gets "unknown"."""
    start = rules.deal(deal)
    if not is_modelled(rules):
        return "unknown"
    outcomes: list[bool] = []
    while max(outcomes.count(True), outcomes.count(False)) < DECISIVE:
        yield
        outcomes.append(casual_wins(rules, start, deal, len(outcomes)))
    if outcomes[-1]:
        return "easy"
    # Most lost deals are proved so in far less time than it takes to follow Hint.
    verdict, _ = yield from solve(rules, start, strategy_for(rules).deal_effort)
    if verdict != "unwinnable" and (yield from hint_wins(rules, start)):
        return "medium"
    if verdict == "unknown":
        verdict, _ = yield from solve(rules, start, EFFORT)
    return "hard" if verdict == "winnable" else verdict


def casual_wins(rules: Rules, start: Position, deal: int, attempt: int) -> bool:
    """Each attempt at each deal has whims of its own."""
    return play_casually(rules, start, attempt << 20 | deal).won


def hint_wins(rules: Rules, position: Position) -> Steps[bool]:
    """Whether always taking the first hint gets as far as Finish."""
    while not rules.can_finish(position) and not rules.is_won(position):
        yield
        found = yield from hints(rules, position)
        if not found:
            return False
        position = rules.play(position, found[0].move)
    return True
