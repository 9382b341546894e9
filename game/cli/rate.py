"""`rate`: a deal's level."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter

from game.cli.progress import ProgressBar
from game.cli.reports import parse_deals
from game.engine.errors import BadInput, quoted
from game.engine.games import GAMES, find_game, parse_game
from game.engine.rules import Rules
from game.solver.jobs import complete
from game.solver.levels import has_levels, rate

_MEANINGS = {
    "easy": "casual players usually win it",
    "medium": "casual players sometimes win it, and following Hint wins it",
    "hard": "it can be won, but casual players seldom win it, or Hint does not",
    "unwinnable": "no line wins it",
    "unknown": "no casual player wins it, and the solver could not tell if anything does",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="G", help=", ".join(GAMES))
    parser.add_argument(
        "deals", metavar="N", nargs="*", default=[], help="a deal number, or a range such as 1-1000"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(options: Namespace) -> None:
    rules, deals = _game_and_deals([options.game, *options.deals])
    if not has_levels(rules):
        raise BadInput(f"{rules.family.name} has no levels. To learn if a deal can be won, use solve")
    counts: Counter[str] = Counter()
    with ProgressBar(len(deals)) as bar:
        for deal in deals:
            level = complete(rate(rules, deal))
            counts[level] += 1
            record = {"game": rules.name, "deal": deal, "level": level}
            text = f"{rules.title}, deal {deal}: {level} ({_MEANINGS[level]})"
            bar.print(json.dumps(record) if options.json else text)
    if len(deals) > 1 and not options.json:
        found = ", ".join(f"{counts[each]} {each}" for each in _MEANINGS if counts[each])
        print(f"{len(deals)} in all: {found}")


def _game_and_deals(words: list[str]) -> tuple[Rules, range]:
    """A name that was not quoted reaches us in parts: "vegas draw 3 42"."""
    length = next((n for n in (3, 2) if len(words) > n and find_game(" ".join(words[:n]))), 1)
    rules = parse_game(" ".join(words[:length]))
    rest = words[length:]
    if not rest:
        raise BadInput("Give a deal number, or a range such as 1-1000")
    if len(rest) > 1:
        raise BadInput(f"{quoted(rest[1])} is one word too many: write a range as 1-1000")
    return rules, parse_deals(rest[0])
