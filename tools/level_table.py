"""Makes the tables of deals by level: `python -m tools.level_table`. With `--check`, rates them all again.

It only ever appends, so it can be stopped and resumed. After a change to the casual players or to Hint,
delete assets/levels and run it again.
"""

import argparse
import sys
from collections.abc import Collection
from itertools import count

from game.engine.games import DAILY_GAMES, GAMES, parse_game
from game.engine.rules import Rules
from game.player.level_deals import ENOUGH, LEVELS, WINNABLE, deal_at, decode, encode, level_deals, table_path
from game.solver.games import strategy_for
from game.solver.jobs import complete
from game.solver.levels import TRIES, casual_wins, has_levels, hint_wins, rate
from game.solver.solve import solve

PLENTY = 2000  # deals for each level of the three first games
LAST_PLACE = 300_000  # a level that is still short by then is too rare to offer
EFFORT_FACTOR = 10  # times the effort that Solvable deals only gives a deal
CLEAR = {"easy": range(11, TRIES + 1), "medium": range(4, 8), "hard": range(1)}  # by the casual wins


def clear_level(rules: Rules, deal: int, wanted: Collection[str]) -> str | None:
    """What `rate` says, if it is wanted and a clear case. Hint loses the Hard ones, unless it sees all."""
    start = rules.deal(deal)
    wins = 0
    levels = list(wanted)
    for attempt in range(TRIES):
        wins += casual_wins(rules, start, deal, attempt)
        most = wins + TRIES - 1 - attempt
        if not (levels := [each for each in levels if wins <= CLEAR[each][-1] and most >= CLEAR[each][0]]):
            return None
    (level,) = levels
    effort = EFFORT_FACTOR * strategy_for(rules).deal_effort
    if level == "easy":
        return level
    if rules.mechanics.hides_nothing:
        return level if complete(solve(rules, start, effort)).verdict == "winnable" else None
    if complete(hint_wins(rules, start)):
        return level if level == "medium" else None
    return level if level == "hard" and complete(solve(rules, start, effort)).verdict == "winnable" else None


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


def extend_winnable(rules: Rules) -> None:
    path = table_path(rules, WINNABLE)
    effort = EFFORT_FACTOR * strategy_for(rules).deal_effort
    path.touch()
    places = [0, *decode(path.read_bytes())]
    for place in count(places[-1] + 1):
        if len(places) > 2 * ENOUGH:
            break
        if complete(solve(rules, rules.deal(deal_at(place)), effort)).verdict == "winnable":
            with path.open("ab") as table:
                table.write(encode([place - places[-1]]))
            places.append(place)
    print(f"{rules.name}: {len(places) - 1} winnable, from {places[-1]} deals", flush=True)


def check(rules: Rules, every: int) -> None:
    for level in LEVELS if has_levels(rules) else [WINNABLE]:
        deals = level_deals(rules, level)[::every]
        for deal in deals:
            rating = (
                complete(solve(rules, rules.deal(deal))).verdict
                if level == WINNABLE
                else complete(rate(rules, deal))
            )
            if rating != level:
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
        elif has_levels(rules):
            extend(rules)
        else:
            extend_winnable(rules)


if __name__ == "__main__":
    main()
