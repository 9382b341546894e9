"""What the commands on positions share: which positions to work on, and how to report on each."""

import json
import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.cli.position_file import read_positions
from game.cli.progress import ProgressBar
from game.engine.deals import parse_deal
from game.engine.errors import BadInput, IllegalMove, quoted
from game.engine.games import GAMES, find_game, parse_game
from game.engine.moves import Move, parse_moves
from game.engine.position import Position
from game.engine.rules import Rules

_RANGE = re.compile(r"(.*\d)\s*(?:[-\u2010-\u2015\u2212]|\.\.)(.+)")


class Report(NamedTuple):
    fields: dict[str, object]  # for --json
    text: str  # for people; it follows the name of the deal
    outcome: str = ""  # counted, in the summary of a range


def add_position_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="G", help=", ".join(GAMES))
    parser.add_argument("deals", metavar="N", nargs="?", help="a deal number, or a range such as 1-1000")
    parser.add_argument("rest", nargs="*", default=[], help=SUPPRESS)
    parser.add_argument(
        "--position", metavar="FILE", help="in place of N: what deal --json prints; - is stdin"
    )
    parser.add_argument("--moves", metavar="M", help="moves to play first, such as D,7H-3,AS-F")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def parse_deals(text: str) -> range:
    match = _RANGE.fullmatch(text[:100].strip())
    first, last = map(parse_deal, match.groups() if match else (text, text))
    if first > last:
        raise BadInput(f"A range runs upwards: write {last}-{first}")
    return range(first, last + 1)


def report_each(options: Namespace, examine: Callable[[Rules, Position], Report]) -> None:
    report_each_game(options, lambda rules, start, moves: examine(rules, rules.replay(start, moves)))


def report_each_game(
    options: Namespace, examine: Callable[[Rules, Position, Sequence[Move]], Report]
) -> None:
    """`examine` gets the position before the moves, which are legal."""
    _join_game_words(options)
    rules = parse_game(options.game)
    moves = parse_moves(_typed_moves(options))
    count, starts = _starts(rules, options)
    outcomes: dict[str, int] = {}
    with ProgressBar(count) as bar:
        for deal, start in starts:
            name = f"{rules.title}, deal {deal}" if deal else rules.title
            try:
                rules.replay(start, moves)
            except IllegalMove as error:
                raise BadInput(f"{name}: {error}") from None
            report = examine(rules, start, moves)
            record = {"game": rules.name, "deal": deal, **report.fields}
            bar.print(json.dumps(record) if options.json else name + report.text)
            if report.outcome:
                outcomes[report.outcome] = outcomes.get(report.outcome, 0) + 1
    if outcomes and count > 1 and not options.json:
        print(f"{count} in all: {', '.join(f'{n} {outcome}' for outcome, n in sorted(outcomes.items()))}")


def _join_game_words(options: Namespace) -> None:
    """A name that was not quoted reaches us in parts: "vegas draw 3 42". In "vegas 3", 3 may be the deal."""
    words = [options.game, options.deals, *options.rest] if options.deals else []
    for length in (3, 2):
        name, rest = " ".join(words[:length]), words[length:]
        if len(words) >= length + (options.position is None) and find_game(name):
            options.game = name
            options.deals = next(iter(rest), None)
            options.rest = rest[1:]
            return


def _typed_moves(options: Namespace) -> str:
    """Moves separated by spaces but not quoted reach us as loose words."""
    loose = list(options.rest)
    if options.position is not None and options.deals is not None:
        if options.moves is None or (options.deals[-1:].isdigit() and "-" not in options.deals):
            raise BadInput("Give a deal number or --position, not both")
        loose.insert(0, options.deals)
    if loose and options.moves is None:
        raise BadInput(
            f"{quoted(loose[0])} is one word too many: write a range as 1-1000, and moves after --moves"
        )
    return " ".join([options.moves or "", *loose])


def _starts(rules: Rules, options: Namespace) -> tuple[int, Iterator[tuple[int | None, Position]]]:
    """How many positions there are, and each with its deal number."""
    if options.position is not None:
        positions = read_positions(rules, options.position)
        return len(positions), iter(positions)
    if options.deals is None:
        raise BadInput("Give a deal number, a range such as 1-1000, or --position FILE")
    deals = parse_deals(options.deals)
    return len(deals), ((deal, rules.deal(deal)) for deal in deals)
