"""What a hint is, and what it may know."""

from typing import NamedTuple
from zlib import crc32

from game.engine.moves import Move
from game.engine.phrases import Phrase
from game.engine.position import Column, Position

MOST_HINTS = 4


class Hint(NamedTuple):
    move: Move
    reason: Phrase  # a few words for the player, with no full stop


def digest(*facts: object) -> str:
    """Short, and the same in every run, so that a save can hold it."""
    return f"{crc32(repr(facts).encode()):08x}"


def fair_view(position: Position, stock_is_known: bool) -> Position:
    """The position with its unseen cards sorted, so that their real places are lost.

    Which cards are unseen stays known, as it is to a player who counts.
    """
    unseen = [card for column in position.columns for card in column.down]
    cards = iter(sorted(unseen if stock_is_known else [*unseen, *position.stock]))
    columns = tuple(Column(tuple(next(cards) for _ in column.down), column.up) for column in position.columns)
    stock = position.stock if stock_is_known else tuple(cards)
    return Position(columns, stock, position.waste, position.foundations)
