"""The flag `--seconds`."""

import math
from argparse import ArgumentParser

from game.engine.errors import BadInput, quoted


def add_seconds_argument(parser: ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--seconds", metavar="S", default=str(default), help=f"CPU time for each deal (default {default})"
    )


def parse_seconds(text: str) -> float:
    try:
        seconds = float(text.strip().removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise BadInput(f"--seconds takes a number above 0, such as 2.5, not {quoted(text)}")
    return seconds
