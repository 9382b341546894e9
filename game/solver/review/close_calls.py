"""Where a game that was won came closest to being lost."""

from typing import NamedTuple

from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.taps import tap_targets
from game.solver.jobs import Steps
from game.solver.solve import solve

_EFFORT = 150  # a move that this does not decide is not called a losing one


class CloseCall(NamedTuple):
    index: int  # type: ignore[assignment]  # in the history; it hides `tuple.index`
    choices: int  # the moves that there were, the one played included
    losing: tuple[Move, ...]  # those of them that were proved to lose

    @property
    def danger(self) -> tuple[float, int]:
        return len(self.losing) / self.choices, len(self.losing)


def close_call(rules: Rules, index: int, position: Position, played: Move) -> Steps[CloseCall]:
    choices, losing = _choices(rules, position, played), []
    for move in choices[1:]:
        yield
        if (yield from solve(rules, rules.play(position, move), _EFFORT)).verdict == "unwinnable":
            losing.append(move)
    return CloseCall(index, len(choices), tuple(losing))


def _choices(rules: Rules, position: Position, played: Move) -> list[Move]:
    """What a player would think of: a draw, and each place that a tap has for a card not yet home."""
    if rules.can_finish(position):
        return [played]
    cards = (card for card in rules.movable(position) if position.pile_of(card) != FOUNDATION)
    moves = [
        rules.written(position, Move(card, pile))
        for card in cards
        for pile in tap_targets(rules, position, card)
    ]
    draws = [] if rules.refusal(position, DRAW) else [DRAW]
    return list(dict.fromkeys([played, *moves, *draws]))
