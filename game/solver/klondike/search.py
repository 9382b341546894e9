"""Solves Klondike."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.explorer import Explorer
from game.solver.jobs import Steps
from game.solver.klondike.maze import KlondikeMaze
from game.solver.klondike.spelling import Speller
from game.solver.klondike.table import Step
from game.solver.solution import Solution

_EASIER = 0, 3, 6, 9, 12
_HEAD_START = 400


def in_threes(rules: Rules, position: Position) -> int:
    """How many cards are drawn three at a time. In draw 1, every card is always within reach."""
    return 0 if rules.draw == 1 else len(position.waste + position.stock)


def search(rules: Rules, position: Position, effort: int) -> Steps[Solution]:
    real = Explorer(KlondikeMaze(position, in_threes(rules, position)))
    easier_games = (
        Explorer(KlondikeMaze(position, count)) for count in _EASIER if count < in_threes(rules, position)
    )
    easier = None
    aside = 0
    while True:
        yield from real.run(effort - real.entered - aside)
        if real.verdict == "winnable":
            return Solution("winnable", (yield from write_out(position, rules.draw, real.line)))
        if real.verdict == "unwinnable" or real.entered + aside >= effort:
            return Solution(real.verdict)
        while (
            real.entered > _HEAD_START + aside
            and real.entered + aside < effort
            and (easier := easier or next(easier_games, None))
        ):
            before = easier.entered
            yield from easier.run(effort - real.entered - aside)
            aside += easier.entered - before
            if easier.verdict == "unwinnable":
                return Solution("unwinnable")
            if easier.verdict == "winnable":
                easier = None


def write_out(position: Position, draw: int, steps: Sequence[Step]) -> Steps[tuple[Move, ...]]:
    speller = Speller(position, draw)
    for at, step in enumerate(steps):
        if not at % 16:
            yield
        if not speller.play(step, steps[at + 1 :]):
            break
    return tuple(speller.moves)
