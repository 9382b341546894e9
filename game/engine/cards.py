"""A card is two letters, its rank and its suit: "7H", "TS"."""

from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}


def rank(card: Card) -> int:
    """1 for an Ace, up to 13 for a King."""
    return _RANK[card]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def fits(card: Card, onto: Card) -> bool:
    """Columns build down in alternating colours."""
    return _RANK[onto] == _RANK[card] + 1 and is_red(card) != is_red(onto)


def rank_name(card: Card) -> str:
    return _RANK_NAMES.get(card[0], card[0])


def card_name(card: Card) -> str:
    """As a player says it: "7 of hearts"."""
    return f"{rank_name(card)} of {SUIT_NAMES[card[1]]}"
