"""Makes the daily tables: `python -m tools.daily_table`. With `--check`, proves every deal in them again.

It only ever appends, a day at a time, so it can be stopped and resumed, and cannot change a day.
"""

import argparse
import sys

from game.engine.games import DAILY_GAMES
from game.engine.rules import Rules
from game.player.daily_deals import CANDIDATES, DAYS, candidate, table_path
from game.solver.games import is_modelled
from game.solver.jobs import complete
from game.solver.solve import solve

# Positions searched for one candidate. One that needs more is passed over, as if it could not be won.
EFFORT = 5_000


def is_proved_winnable(rules: Rules, deal: int, effort: int | None) -> bool:
    start = rules.deal(deal)
    return rules.is_won(rules.replay(start, complete(solve(rules, start, effort)).moves))


def first_winnable(rules: Rules, day_index: int) -> int:
    places = range(CANDIDATES)
    return next(p for p in places if is_proved_winnable(rules, candidate(rules, day_index, p), EFFORT))


def extend(rules: Rules) -> None:
    if not is_modelled(rules):
        sys.exit(f"{rules.name}: the solver has no strategy for it, so no deal can be proved winnable")
    path = table_path(rules)
    path.parent.mkdir(exist_ok=True)
    with path.open("ab", buffering=0) as table:
        for day_index in range(table.tell(), DAYS):
            table.write(bytes([first_winnable(rules, day_index)]))
    print(f"{rules.name}: {DAYS} days", flush=True)


def check(rules: Rules) -> None:
    places = table_path(rules).read_bytes()
    for day_index, place in enumerate(places):
        if not is_proved_winnable(rules, deal := candidate(rules, day_index, place), None):
            sys.exit(f"{rules.name}: deal {deal} was not won")
    print(f"{rules.name}: {len(places)} deals won and replayed", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="solve and replay every deal; write nothing")
    work = check if parser.parse_args().check else extend
    for rules in DAILY_GAMES.values():
        work(rules)


if __name__ == "__main__":
    main()
