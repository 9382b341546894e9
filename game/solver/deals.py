"""Solvable deals only."""

from collections.abc import Iterator

from game.engine.rules import Rules
from game.solver.games import is_modelled, strategy_for
from game.solver.jobs import Steps
from game.solver.solve import solve


def winnable_deal(rules: Rules, numbers: Iterator[int]) -> Steps[int]:
    """The first of these deals that the solver soon wins, its line replayed by the engine."""
    if not is_modelled(rules):  # the numbers may never end
        raise LookupError(f"The solver cannot tell which deals of {rules.name} are winnable")
    for number in numbers:
        yield
        solution = yield from solve(rules, rules.deal(number), strategy_for(rules).deal_effort)
        if solution.verdict == "winnable":
            return number
    raise LookupError("None of these deals was found to be winnable")
