"""Tells a mistake from bad luck, by trying two moves on reshuffles of the cards that were unseen."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice, permutations
from math import factorial, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.hints import fair_view
from game.solver.jobs import Steps
from game.solver.review import lines
from game.solver.review.lines import Line
from game.solver.solution import Verdict
from game.solver.solve import polished, solve

_EFFORT = 400  # for each reshuffle; one that stays undecided is left out of the counts
_FEW_EFFORT = 20_000  # where there are so few layouts that each is tried
_HINTED, _MOST_RIVALS = 2, 6
_TRIALS, _MOST_TRIALS = 10, 24  # reshuffles that choose the rival; they are not counted


class _Checkpoint(NamedTuple):
    """A point at which the sampling may end."""

    decided: int  # reshuffles
    luck_below: float


# The rival's lead is in standard errors. It is looked at several times, so a mistake needs a wide one.
_MISTAKE = 3.4
_CHECKPOINTS = _Checkpoint(30, 1.1), _Checkpoint(60, 1.9), _Checkpoint(120, 2.8), _Checkpoint(200, _MISTAKE)
_Tally: TypeAlias = Counter[tuple[Verdict, Verdict]]  # of the move that was played, and of its rival
_MOST_TRIED = 240


class Odds(NamedTuple):
    rivals: tuple[Line, ...]  # the best first
    layouts: int  # of the unseen cards, on which both were decided
    played: int  # how many of them the move that was played leaves winnable
    rival: int  # and how many the best rival does
    is_mistake: bool
    is_exact: bool  # those were all the layouts that there are


def weigh(
    rules: Rules, position: Position, played: Move, tell: Callable[[float], None], seed: int = 0
) -> Steps[Odds | None]:
    """None if too few reshuffles were decided. `tell` hears what share of the work is done.

    Only the fair view gets past the first line, so nothing depends on where the unseen cards lie.
    """
    view = fair_view(position)
    layouts = _layouts(view, seed)
    trials = list(islice(layouts, _MOST_TRIALS))
    rivals = yield from _rank_rivals(rules, view, played, trials, lambda share: tell(share * 0.4))
    if not rivals:
        return None
    rest = trials if _is_exact(view) else layouts
    return (
        yield from _count(rules, view, (played,), tuple(rivals), rest, lambda share: tell(0.4 + 0.6 * share))
    )


def is_clearly_better(rules: Rules, position: Position, line: Line, than: Line) -> Steps[bool]:
    """By the test for a mistake. Neither line may turn a card before its last move."""
    view = fair_view(position)
    odds = yield from _count(rules, view, than, (line,), _layouts(view, 0), lambda share: None)
    return bool(odds and odds.is_mistake)


def _count(
    rules: Rules,
    view: Position,
    played: Line,
    rivals: tuple[Line, ...],
    layouts: Iterable[Position],
    tell: Callable[[float], None],
) -> Steps[Odds | None]:
    tally: _Tally = Counter()
    for done, layout in enumerate(layouts, 1):
        ours = yield from _verdict(rules, layout, played)
        theirs = ours if ours == "unknown" else (yield from _rivals_verdict(rules, layout, rivals[0]))
        tally[ours, theirs] += 1
        tell(done / (done + 25))
        is_decided = "unknown" not in (ours, theirs)
        decided = _decided(tally)
        checkpoint = next(
            (checkpoint for checkpoint in _CHECKPOINTS if is_decided and checkpoint.decided == decided), None
        )
        if done == _MOST_TRIED or (checkpoint and _is_settled(tally, checkpoint)):
            break
    return _odds(rivals, tally, factorial(len(view.unseen)) if _is_exact(view) else 0)


def _is_exact(view: Position) -> bool:
    return factorial(len(view.unseen)) <= _CHECKPOINTS[0].decided


def _effort(view: Position) -> int:
    return _FEW_EFFORT if _is_exact(view) else _EFFORT


def _layouts(view: Position, seed: int) -> Iterator[Position]:
    cards, chance = view.unseen, Random(seed)
    orders = permutations(cards) if _is_exact(view) else (chance.sample(cards, len(cards)) for _ in count())
    return map(view.with_unseen, orders)


def _verdict(rules: Rules, layout: Position, line: Line) -> Steps[Verdict]:
    return (yield from solve(rules, rules.replay(layout, line), _effort(layout))).verdict


def _rivals_verdict(rules: Rules, layout: Position, line: Line) -> Steps[Verdict]:
    return (yield from _verdict(rules, layout, (yield from lines.carried_on(rules, layout, line))))


def _rank_rivals(
    rules: Rules,
    view: Position,
    played: Move,
    trials: list[Position],
    tell: Callable[[float], None],
) -> Steps[list[Line]]:
    """Hint's lines, and how the wins begin on layouts that none so far wins. Of equals, Hint's come first."""
    ends = {rules.play(view, played)}
    wins: dict[Line, int] = {}
    tried: list[Position] = []

    def enter(found: list[Line]) -> Steps[None]:
        for line in found:
            if line[0] != played and (end := rules.replay(view, line)) not in ends:
                ends.add(end)
                wins[line] = 0
                for layout in tried:
                    wins[line] += (yield from _rivals_verdict(rules, layout, line)) == "winnable"

    yield from enter((yield from lines.hinted(rules, view, played, _HINTED)))
    for done, layout in enumerate(trials):
        if len(tried) >= _TRIALS:
            break
        tell(max(len(tried) / _TRIALS, done / len(trials)))
        solution = yield from solve(rules, layout, _effort(view))
        if solution.verdict != "winnable":
            continue
        before = sum(wins.values())
        for line in wins:
            wins[line] += (yield from _rivals_verdict(rules, layout, line)) == "winnable"
        tried.append(layout)
        if sum(wins.values()) == before and len(wins) < _MOST_RIVALS:
            win = yield from polished(rules, layout, solution.moves)
            yield from enter((yield from lines.from_win(rules, layout, win)))
    return sorted(wins, key=lambda line: -wins[line])


def _decided(tally: _Tally) -> int:
    return sum(times for verdicts, times in tally.items() if "unknown" not in verdicts)


def _lead(tally: _Tally) -> float:
    """A sign test: only the layouts on which the two differ say anything."""
    gained, lost = tally["unwinnable", "winnable"], tally["winnable", "unwinnable"]
    return (gained - lost) / sqrt(gained + lost or 1)


def _is_settled(tally: _Tally, checkpoint: _Checkpoint) -> bool:
    """A move that has not won yet is not put down to luck early."""
    has_won = any(ours == "winnable" for ours, _ in tally)
    return (
        _lead(tally) >= _MISTAKE
        or (has_won and _lead(tally) < checkpoint.luck_below)
        or checkpoint is _CHECKPOINTS[-1]
    )


def _odds(rivals: tuple[Line, ...], tally: _Tally, in_all: int) -> Odds | None:
    """`in_all` is the number of layouts, if each was tried."""
    both = tally["winnable", "winnable"]
    played = both + tally["winnable", "unwinnable"]
    rival = both + tally["unwinnable", "winnable"]
    if (decided := _decided(tally)) < (in_all or _CHECKPOINTS[0].decided):
        return None
    is_mistake = rival > played if in_all else _lead(tally) >= _MISTAKE
    return Odds(rivals, decided, played, rival, is_mistake, bool(in_all))
