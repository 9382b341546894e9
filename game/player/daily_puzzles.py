"""Each day's puzzle, from the table that tools/puzzle_table.py makes.

A line of it has a game, a deal, and a letter for each move: its place among the legal ones, in order. That
compresses to a third of the moves' own names. The last move is the one that loses.
"""

from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from game.engine.games import GAMES
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.player.daily_deals import FIRST_DAY
from game.resources import asset


class Puzzle(NamedTuple):
    name: str  # a date; or the id of the player's own game
    rules: Rules
    deal: int
    moves: tuple[Move, ...]
    trap: Move
    day: date | None = None  # of a daily one

    @property
    def position(self) -> Position:
        return self.rules.replay(self.rules.deal(self.deal), self.moves)


def game_of(day: date) -> Rules:
    return GAMES[_fields(day)[0]]


def daily_puzzle(day: date) -> Puzzle:
    """For any date. At its end, the table begins again."""
    rules = game_of(day)
    _, deal, letters = _fields(day)
    position, moves = rules.deal(int(deal)), []
    for letter in letters:
        moves.append(sorted(rules.legal_moves(position))[ascii_letters.index(letter)])
        position = rules.play(position, moves[-1])
    return Puzzle(day.isoformat(), rules, int(deal), tuple(moves[:-1]), moves[-1], day)


def table_line(rules: Rules, deal: int, moves: Iterable[Move]) -> str:
    position, letters = rules.deal(deal), ""
    for move in moves:
        letters += ascii_letters[sorted(rules.legal_moves(position)).index(move)]
        position = rules.play(position, move)
    return f"{rules.name} {deal} {letters}"


def table_path() -> Path:
    return asset("daily/puzzles.txt")


def _fields(day: date) -> list[str]:
    return _table()[(day - FIRST_DAY).days % len(_table())].split()


@cache
def _table() -> list[str]:
    return table_path().read_text().splitlines()
