"""`review`: the move that lost a game, a better one, and whether it was a mistake."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.cli.reports import Report, add_position_arguments, report_each_game
from game.cli.seconds import add_seconds_argument, parse_seconds
from game.engine.cards import face
from game.engine.moves import Move, format_moves
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Job
from game.solver.review.finding import Finding

_CAUSES = {"mistake": "a mistake", "luck": "bad luck", None: "could not tell a mistake from bad luck"}


def add_arguments(parser: ArgumentParser) -> None:
    add_position_arguments(parser)
    add_seconds_argument(parser, default=30)


def run(options: Namespace) -> None:
    report_each_game(options, partial(_review, parse_seconds(options.seconds)))


def _review(limit: float, rules: Rules, start: Position, moves: Sequence[Move]) -> Report:
    finding = Finding(rules, list(accumulate(moves, rules.play, initial=start)), moves)
    is_done = Job(finding.search()).run(limit, time.process_time)
    odds = finding.odds
    call = finding.closest_call if is_done else None
    fields: dict[str, object] = {
        "lost_at": finding.bounds.lost if finding.outcome in ("lost", "lost from the start") else None,
        "certain": finding.bounds.is_exact,
        "better": str(finding.better[0]) if finding.better else None,
        "line": list(map(str, finding.better)),
        "cause": finding.cause,
        "counts": odds and {"layouts": odds.layouts, "played": odds.played, "other": odds.rival},
        "closest_call": call and call.index + 1,
        "habit": finding.why.habit or None,
        "why": " ".join(finding.why.sentences) or None,
        "why_cards": list(map(face, finding.why.cards)),
    }
    text = _of_a_loss(finding) if finding.outcome == "lost" else _of_the_rest(finding, is_done)
    return Report(fields, f": {text}", finding.cause or finding.outcome)


def _of_a_loss(finding: Finding) -> str:
    number = finding.bounds.lost
    lines = [f"lost by move {number} ({finding.played[number - 1]}): {_CAUSES[finding.cause]}"]
    lines += finding.why.sentences
    if finding.better:
        lines.append(f"The win was kept by {format_moves(finding.better)}")
    if (odds := finding.odds) and odds.layouts == 1:
        lines.append("Every card was known")
    elif odds:
        lines.append(
            f"Of {odds.layouts} layouts of the unseen cards, that move leaves {odds.played} winnable,"
            f" and the best other ({format_moves(odds.rivals[0])}) {odds.rival}"
        )
    return "\n  ".join(lines)


def _of_the_rest(finding: Finding, is_done: bool) -> str:
    bounds, call = finding.bounds, finding.closest_call
    if finding.outcome == "won" and call and is_done:
        losing = format_moves(call.losing, " or ")
        return f"won; the closest call was move {call.index + 1}, where {losing} loses"
    if finding.why.sentences:
        return "\n  ".join([finding.outcome, *finding.why.sentences])
    if finding.outcome != "unknown":
        return "can still be won" if finding.outcome == "winnable" else finding.outcome
    known = []
    if bounds.won >= 0:
        known.append(f"could be won after {bounds.won} moves")
    if bounds.lost < len(finding.history):
        known.append(f"was lost after {bounds.lost}")
    return "could not tell in time" + (f"; it {', and '.join(known)}" if known else "")
