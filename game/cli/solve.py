"""`solve`: the verdict on a position, and a winning line."""

import time
from argparse import ArgumentParser, Namespace
from functools import partial

from game.cli.reports import Report, add_position_arguments, report_each
from game.cli.seconds import add_seconds_argument, parse_seconds
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Job
from game.solver.solve import solve


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    add_seconds_argument(parser, default=10)


def run(options: Namespace) -> None:
    report_each(options, partial(_solve, parse_seconds(options.seconds)))


def _solve(limit: float, rules: Rules, position: Position) -> Report:
    began = time.process_time()
    job = Job(solve(rules, position))
    job.run(limit, time.process_time)
    verdict = str(job.result.verdict) if job.done else "unknown"
    moves = [str(move) for move in job.result.moves] if job.done else []
    seconds = time.process_time() - began
    text = f": {verdict} ({seconds:.2f} s)" + (f"\n  {' '.join(moves)}" if moves else "")
    return Report({"verdict": verdict, "moves": moves, "seconds": round(seconds, 6)}, text, verdict)
