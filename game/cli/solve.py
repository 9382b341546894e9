"""`solve`: the verdict on a position, and a winning line."""

import math
import time
from argparse import ArgumentParser, Namespace
from functools import partial

from game.cli.reports import Report, add_position_arguments, report_each
from game.engine.errors import BadInput, quoted
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Job
from game.solver.solve import solve


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument(
        "--seconds", metavar="S", default="10", help="CPU time for each position (default 10)"
    )


def run(options: Namespace) -> None:
    report_each(options, partial(_solve, _parse_seconds(options.seconds)))


def _parse_seconds(text: str) -> float:
    try:
        seconds = float(text.strip().removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise BadInput(f"--seconds takes a number above 0, such as 2.5, not {quoted(text)}")
    return seconds


def _solve(limit: float, rules: Rules, position: Position) -> Report:
    began = time.process_time()
    job = Job(solve(rules, position))
    job.run(limit, time.process_time)
    verdict = str(job.result.verdict) if job.done else "unknown"
    moves = [str(move) for move in job.result.moves] if job.done else []
    seconds = time.process_time() - began
    text = f": {verdict} ({seconds:.2f} s)" + (f"\n  {' '.join(moves)}" if moves else "")
    return Report({"verdict": verdict, "moves": moves, "seconds": round(seconds, 6)}, text, verdict)
