"""Reasons for a hint that hold in any game with foundations. Each has at most 45 characters."""

from game.engine.cards import Card, card_name, fits, rank, suit
from game.engine.moves import FOUNDATION, Move
from game.engine.phrases import Phrase, say


def safe_reason(card: Card) -> Phrase:
    if rank(card) == 1:
        return say("An Ace starts a foundation")
    return say("Safe to go up: no column needs it")


def for_a_trip(move: Move, aim: Card, aim_goes_home: bool) -> Phrase:
    """For a card that goes to or from a foundation so that another, the aim, can move."""
    if move.target == FOUNDATION and aim_goes_home and suit(move.card) == suit(aim):
        return say("Builds up towards the {card}", card=card_name(aim))
    if move.target != FOUNDATION and not aim_goes_home and fits(aim, move.card):
        return say("Comes down to hold the {card}", card=card_name(aim))
    return say("Prepares a move for the {card}", card=card_name(aim))
