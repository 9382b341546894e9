"""The flags for playing on the desktop."""

import re
from argparse import ArgumentParser, Namespace

from game.cli.launch import launch
from game.cli.paths import add_data_dir_argument, parse_data_dir
from game.engine.deals import parse_deal
from game.engine.errors import BadInput, quoted
from game.engine.games import GAMES, parse_game
from game.engine.links import Link
from game.host import HostError
from game.host.address import parse_server
from game.player.languages import LANGUAGES, parse_language

SHORTEST_SIDE, LONGEST_SIDE = 240, 8192

_FIRST_GAME = next(iter(GAMES))
_SIZE = re.compile(r"\s*(\d{1,5})\s*[xX\u00d7*, ]\s*(\d{1,5})\s*")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", metavar="G", help=f"open a table: {', '.join(GAMES)}")
    parser.add_argument(
        "--deal", metavar="N", help=f"open that deal (of {_FIRST_GAME}, unless --game is given)"
    )
    parser.add_argument("--size", metavar="360x640", help="the window's size")
    parser.add_argument("--lang", metavar="L", help=f"unless Settings names one: {', '.join(LANGUAGES)}")
    add_data_dir_argument(parser)
    parser.add_argument(
        "--server", metavar="URL", help='the server for daily times and sync; remembered, until given ""'
    )


def run(options: Namespace) -> None:
    launch(
        _link(options.game, options.deal),
        None if options.size is None else parse_size(options.size),
        parse_data_dir(options.data_dir),
        None if options.server is None else _server(options.server),
        "" if options.lang is None else parse_language(options.lang).code,
    )


def _link(game: str | None, deal: str | None) -> Link | None:
    if game is None and deal is None:
        return None
    return Link(parse_game(_FIRST_GAME if game is None else game), None if deal is None else parse_deal(deal))


def parse_size(text: str) -> tuple[int, int]:
    match = _SIZE.fullmatch(text)
    if not match or not all(SHORTEST_SIDE <= int(side) <= LONGEST_SIDE for side in match.groups()):
        raise BadInput(
            f"A size is written 360x640, each side from {SHORTEST_SIDE} to {LONGEST_SIDE}, not {quoted(text)}"
        )
    return int(match[1]), int(match[2])


def _server(text: str) -> str:
    try:
        return parse_server(text)
    except HostError as error:
        raise BadInput(str(error)) from None
