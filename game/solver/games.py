"""The registry of strategies: which code solves, hints and tests each game."""

from functools import lru_cache
from inspect import getattr_static

from game.engine.foundations import FoundationRules
from game.engine.klondike import Klondike
from game.engine.rules import Rules
from game.engine.westcliff import WestcliffStrict
from game.solver.fallback import FALLBACK
from game.solver.general.strategy import GENERAL, GENERAL_WITH_ROWS
from game.solver.klondike.strategy import KLONDIKE
from game.solver.strategy import Strategy
from game.solver.westcliff.strategy import WESTCLIFF_STRICT

SOLVERS: dict[type[Rules], Strategy] = {
    Klondike: KLONDIKE,
    WestcliffStrict: WESTCLIFF_STRICT,
}

# What a subclass may change and keep its parent's strategy. To list what is harmless, and not what
# matters, means that a rule added later can cost a verdict, but never make a wrong one.
_HARMLESS = frozenset(
    {
        *("name", "variant", "family_id", "family", "short_family", "title", "short_title"),
        *("stock_word", "waste_word", "waste_cards_word", "column_word", "describe_columns"),
        *("scored", "opening_score", "keeps_total", "score_after", "time_bonus", "open_waste"),
        "draw",  # each strategy lists its own
    }
)
# What the general strategy reads from the rules, and the games from which those may differ.
_READ = _HARMLESS | {"heights", "gap_rank", "deals_rows", "redeals", "most_redeals"}
_FAMILIES = FoundationRules, WestcliffStrict


def strategy_for(rules: Rules) -> Strategy:
    """That of the nearest registered class, if the game still plays as that class does; else the general."""
    for kind in type(rules).__mro__:
        strategy = SOLVERS.get(kind)
        if strategy and rules.draw in strategy.draws and _plays_like(rules, kind, _HARMLESS):
            return strategy
    if any(isinstance(rules, kind) and _plays_like(rules, kind, _READ) for kind in _FAMILIES):
        return GENERAL_WITH_ROWS if rules.deals_rows else GENERAL
    return FALLBACK


def is_modelled(rules: Rules) -> bool:
    """Whether the game gets verdicts, hints and dead ends."""
    return strategy_for(rules) is not FALLBACK


@lru_cache(maxsize=64)
def _plays_like(rules: Rules, kind: type[Rules], but_for: frozenset[str]) -> bool:
    """A strategy has rules built in, so it would not notice one that a game changes."""
    names = (name for name in dir(kind) if not name.startswith(("__", "_abc_")) and name not in but_for)
    return all(getattr_static(rules, name) == getattr_static(kind, name) for name in names)
