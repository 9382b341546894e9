"""What a search finds out about a position."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine.moves import Move

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # if winnable, a line that wins
