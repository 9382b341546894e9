"""A card is two letters, its rank and its suit: "7H", "TS"."""

from typing import TypeAlias

from game.engine.errors import BadInput, quoted

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
# Solid and outline suits. A variation selector may follow one, to ask for text or for an emoji.
_SUIT_SIGNS = str.maketrans("\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664", SUITS * 2, "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Reads a card in either case, with "10" or "T" for a ten, and a letter or a sign for its suit."""
    card = text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T")
    if card not in _RANK:
        raise BadInput(f"{quoted(text)} is not a card; write 7H, TS or AC")
    return card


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
