"""A card's face is two letters, its rank and its suit: "7H", "TS".

In a game whose faces repeat, a digit follows that tells it from its likes: "7H2". It is given before the
shuffle, so it says nothing of where the others lie.
"""

from functools import cache
from typing import TypeAlias

from game.engine.errors import BadInput, quoted
from game.engine.phrases import Phrase, say, say_as

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES = {
    "C": say_as("suit", "clubs"),
    "D": say_as("suit", "diamonds"),
    "H": say_as("suit", "hearts"),
    "S": say_as("suit", "spades"),
}
RANK_NAMES = {
    letter: say_as("rank", name)
    for letter, name in zip(RANKS, ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"), strict=True)
}
_RANK = {letter: number for number, letter in enumerate(RANKS, 1)}
# Solid and outline suits. A variation selector may follow one, to ask for text or for an emoji.
_SUIT_SIGNS = str.maketrans("\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664", SUITS * 2, "\ufe0e\ufe0f")


class CardName(Phrase):
    """A phrase that stands for one card, so that a sentence carries the cards that it names."""

    card: Card


def parse_card(text: str) -> Card:
    """Reads a card in either case, with "10" or "T" for a ten, and a letter or a sign for its suit."""
    card = text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T")
    if card not in DECK:
        raise BadInput(say("{text} is not a card; write 7H, TS or AC", text=quoted(text)))
    return card


@cache
def pack_of(suits: str) -> Cards:
    """Ace to King in each of those suits."""
    copies = ["" if suits == SUITS else str(suits[: at + 1].count(each)) for at, each in enumerate(suits)]
    return tuple(letter + each + copy for each, copy in zip(suits, copies, strict=True) for letter in RANKS)


def face(card: Card) -> Card:
    return card[:2]


def rank(card: Card) -> int:
    """1 for an Ace, up to 13 for a King."""
    return _RANK[card[0]]


def suit(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def fits(card: Card, onto: Card) -> bool:
    """Where columns build down in alternating colours."""
    return _RANK[onto[0]] == _RANK[card[0]] + 1 and (card[1] in "DH") != (onto[1] in "DH")


def rank_word(letter: str) -> Phrase:
    """A rank that is no one card's."""
    return RANK_NAMES[letter]


@cache
def rank_name(card: Card) -> CardName:
    """The card by its rank alone: "7", "Ace"."""
    return _naming(card, rank_word(card[0]))


@cache
def card_name(card: Card) -> CardName:
    """As a player says it: "7 of hearts"."""
    return _naming(
        card, say_as("card", "{rank} of {suit}", rank=rank_name(card), suit=SUIT_NAMES[suit(card)])
    )


def _naming(card: Card, phrase: Phrase) -> CardName:
    name = CardName(phrase)
    vars(name).update(vars(phrase), card=card)
    return name
