"""A deal's level: how players who see only the face-up cards fare on it."""

from typing import Literal, TypeAlias

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.games import is_modelled
from game.solver.hints import hints
from game.solver.jobs import Steps
from game.solver.levels.casual import TEMPERS, play_casually
from game.solver.solve import solve

Rating: TypeAlias = Literal["easy", "medium", "hard", "unwinnable", "unknown"]

TRIES = 12  # four by each casual player
EASY, MEDIUM = 9, 3  # the fewest of them that are won
EFFORT = 20_000  # in positions, for a deal that none of them wins


def has_levels(rules: Rules) -> bool:
    return is_modelled(rules) and not rules.graded_by_suits


def rate(rules: Rules, deal: int, effort: int = EFFORT) -> Steps[Rating]:
    """The same answer every time. A game with no levels gets "unknown"."""
    start, wins = rules.deal(deal), 0
    if not has_levels(rules):
        return "unknown"
    for attempt in range(TRIES):
        yield
        wins += casual_wins(rules, start, deal, attempt)
    if wins >= EASY:
        return "easy"
    if wins >= MEDIUM and (rules.mechanics.hides_nothing or (yield from hint_wins(rules, start))):
        return "medium"
    verdict = "winnable" if wins else (yield from solve(rules, start, effort)).verdict
    return "hard" if verdict == "winnable" else verdict


def casual_wins(rules: Rules, start: Position, deal: int, attempt: int) -> bool:
    """The players take turns, and each attempt at each deal has whims of its own."""
    seed, player = attempt << 20 | deal, attempt % len(TEMPERS)
    if rules.mechanics.cells:  # the other games need not import its solver
        from game.solver.freecell.casual import WHIMS, wins_casually

        return wins_casually(start, seed, WHIMS[player])
    return play_casually(rules, start, seed, TEMPERS[player]).won


def hint_wins(rules: Rules, position: Position) -> Steps[bool]:
    """Whether always taking the first hint gets as far as Finish."""
    while not rules.can_finish(position) and not rules.is_won(position):
        yield
        found = yield from hints(rules, position)
        if not found:
            return False
        position = rules.play(position, found[0].move)
    return True
