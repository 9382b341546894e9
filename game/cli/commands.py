"""Finds the subcommand, and runs it."""

import argparse
import importlib
from keyword import iskeyword
from typing import NoReturn

from game.cli.failures import failures_in_one_line
from game.engine.errors import BadInput, quoted

PROGRAM = "pocket-solitaire"

# Each is a module of this package with `add_arguments(parser)` and `run(options)`.
COMMANDS = {
    "deal": "show a position",
    "solve": "say whether a position can be won, and how",
    "hint": "suggest a move, or follow hints until they end",
    "review": "say which move lost a game, and whether it was a mistake",
    "rate": "give a deal's level",
    "daily": "list a day's three deals",
    "puzzle": "give a day's puzzle, and its answer",
    "stats": "show a player's statistics, a line for each game",
    "export": "save all of a player's data to a file",
    "import": "merge in a file that export made",
    "sync": "make a player's games agree with those on their other devices",
    "serve": "serve the site, the daily times and sync",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[:1].upper()}{message[1:200]} (see {self.prog} --help)")


def run(words: list[str]) -> None:
    with failures_in_one_line(PROGRAM):
        _dispatch(words)


def _dispatch(words: list[str]) -> None:
    name = words[0].lower()
    if name.startswith("-"):
        name, parser = "play", _top_parser()
    elif name in COMMANDS:
        words = words[1:]
        parser = _Parser(f"{PROGRAM} {name}", description=f"{COMMANDS[name].capitalize()}.")
    else:
        raise BadInput(f"There is no command called {quoted(words[0])}: choose {', '.join(COMMANDS)}")
    command = importlib.import_module(f"game.cli.{name}_" if iskeyword(name) else f"game.cli.{name}")
    command.add_arguments(parser)
    command.run(parser.parse_intermixed_args(words))


def _top_parser() -> _Parser:
    listing = "\n".join(f"  {name:7} {summary}" for name, summary in COMMANDS.items())
    return _Parser(
        PROGRAM,
        description="Klondike, FreeCell, Spider and their relatives. With no command, plays the game.",
        epilog=f"commands, each with its own --help:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
