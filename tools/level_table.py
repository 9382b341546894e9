"""Makes the tables of deals by level: `python -m tools.level_table`. With `--check`, rates them all again.

It only ever appends, so it can be stopped and resumed. After a change to the casual player or to Hint,
delete assets/levels and run it again.
"""

import argparse
import sys
from collections.abc import Collection

from game.engine.games import DAILY_GAMES, GAMES, parse_game
from game.engine.rules import Rules
from game.player.level_deals import ENOUGH, LEVELS, deal_at, decode, encode, level_deals, table_path
from game.solver.games import strategy_for
from game.solver.jobs import complete
from game.solver.levels import DECISIVE, casual_wins, hint_wins, rate
from game.solver.solve import solve

PLENTY = 2000  # deals for each level of the three first games
LAST_PLACE = 300_000  # a level that is still short by then is too rare to offer
EFFORT_FACTOR = 10  # times the effort that Solvable deals only gives a deal


def clear_level(rules: Rules, deal: int, wanted: Collection[str]) -> str | None:
    """What `rate` says, if it is wanted and the casual player's tries all end the same way."""
    start = rules.deal(deal)
    is_easy = casual_wins(rules, start, deal, 0)
    if not any((level == "easy") == is_easy for level in wanted):
        return None
    if any(casual_wins(rules, start, deal, attempt) != is_easy for attempt in range(1, DECISIVE)):
        return None
    if is_easy:
        return "easy"
    if complete(hint_wins(rules, start)):
        return "medium" if "medium" in wanted else None
    effort = EFFORT_FACTOR * strategy_for(rules).deal_effort
    is_hard = "hard" in wanted and complete(solve(rules, start, effort)).verdict == "winnable"
    return "hard" if is_hard else None


def extend(rules: Rules) -> None:
    size = PLENTY if rules.name in DAILY_GAMES else ENOUGH
    paths = {level: table_path(rules, level) for level in LEVELS}
    for path in paths.values():
        path.parent.mkdir(exist_ok=True)
        path.touch()
    places = {level: decode(path.read_bytes()) for level, path in paths.items()}
    place = max((found[-1] for found in places.values() if found), default=0)
    while place < LAST_PLACE and (wanted := [level for level in LEVELS if len(places[level]) < size]):
        place += 1
        if level := clear_level(rules, deal_at(place), wanted):
            last = places[level][-1] if places[level] else 0
            with paths[level].open("ab") as table:
                table.write(encode([place - last]))
            places[level].append(place)
    counts = ", ".join(f"{len(found)} {level}" for level, found in places.items())
    print(f"{rules.name}: {counts}, from {place} deals", flush=True)


def check(rules: Rules, every: int) -> None:
    for level in LEVELS:
        deals = level_deals(rules, level)[::every]
        for deal in deals:
            if (rating := complete(rate(rules, deal))) != level:
                sys.exit(f"{rules.name}: deal {deal} is in the {level} table, but is rated {rating}")
        print(f"{rules.name}: {len(deals)} {level} deals agree", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=parse_game, default=list(GAMES.values()), metavar="GAME")
    parser.add_argument("--check", action="store_true", help="rate the deals again; write nothing")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="check only every Nth deal (1)")
    options = parser.parse_args()
    for rules in options.games:
        if options.check:
            check(rules, options.every)
        else:
            extend(rules)


if __name__ == "__main__":
    main()
