"""Makes a winning line fit to be watched, by leaving out moves that the win can do without."""

from collections.abc import Sequence

from game.engine.moves import DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps
from game.solver.replay import wins


def polish(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    return (yield from _without_detours(rules, position, (yield from rest_of(rules, position, rough))))


def rest_of(rules: Rules, position: Position, rough: Sequence[Move]) -> Steps[tuple[Move, ...]]:
    """Takes up the line wherever the player has got to. Empty if they have left it."""
    for start in range(len(rough)):
        yield
        if line := _if_it_wins(rules, position, rough[start:]):
            return line
    return ()


def _if_it_wins(rules: Rules, position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves, if they win, without those that auto-move has made ahead of their turn."""
    line = []
    for move in moves:
        if move.target == FOUNDATION == position.pile_of(move.card):
            continue
        if rules.refusal(position, move):
            return ()
        line.append(move)
        position = rules.play(position, move)
    return tuple(line) if rules.is_won(position) else ()


def _without_detours(rules: Rules, position: Position, line: tuple[Move, ...]) -> Steps[tuple[Move, ...]]:
    kept: list[Move] = []
    while line:
        for shorter in _shortcuts(line):
            if (yield from wins(rules, position, shorter)):
                line = shorter
                break
        else:
            kept.append(line[0])
            position, line = rules.play(position, line[0]), line[1:]
    return tuple(kept)


def _shortcuts(line: tuple[Move, ...]) -> list[tuple[Move, ...]]:
    """A card that moves again may need neither of those two moves, or only the later, there or at once."""
    first, rest = line[0], line[1:]
    again = next((at for at, move in enumerate(rest) if move.card == first.card), None)
    if first == DRAW or again is None:
        return []
    neither = rest[:again] + rest[again + 1 :]
    return [neither, (rest[again], *neither), rest]
