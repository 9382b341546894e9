"""A game's actions in about a seventh of the room that a save gives them.

A draw is ".", and any other move is a letter for its card and a sign for its pile. Each move begins an
action of the player's, unless "+" joins it to the one before, or a mark begins an action of another kind.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from game.engine.errors import BadInput

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_PILES = dict(zip((*map(str, range(1, 11)), "F"), "1234567890^", strict=True))
_MARKS = {"deal": "=", "rescue": "!", "finish": "*", "move": ""}
_MOVE = r"\.|[A-Za-z][0-9^]"


@cache
def _codes() -> dict[str, str]:
    cards = zip((rank + suit for suit in "CDHS" for rank in "A23456789TJQK"), _LETTERS, strict=True)
    moves = {f"{card}-{pile}": letter + sign for card, letter in cards for pile, sign in _PILES.items()}
    return moves | {"D": "."}


@lru_cache(maxsize=512)
def _packed(action: str) -> str:
    kind, *moves = action.split(" ")
    if kind not in _MARKS or not all(move in _codes() for move in moves) or action == "move":
        raise BadInput("an action cannot be read")
    mark, codes = _MARKS[kind], "".join(f"+{_codes()[move]}" for move in moves)
    return mark + codes if mark else codes[1:]


def pack(actions: Iterable[str]) -> str:
    """Of a save's actions. Raises BadInput."""
    return "".join(map(_packed, actions))


def unpack(line: str) -> list[str]:
    """Raises BadInput."""
    moves = {code: move for move, code in _codes().items()}
    kinds = {mark: kind for kind, mark in _MARKS.items()}
    actions = re.findall(rf"(?:[=!*]|{_MOVE})(?:\+(?:{_MOVE}))*", line)
    if "".join(actions) != line:
        raise BadInput("the moves cannot be read")
    return [
        " ".join([kinds.get(action[0], "move"), *(moves[code] for code in re.findall(_MOVE, action))])
        for action in actions
    ]
