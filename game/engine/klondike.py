"""Klondike, drawing one card or three."""

from game.engine.foundations import FoundationRules
from game.engine.phrases import say


class Klondike(FoundationRules):
    family_id = "klondike"
    family = short_family = say("Klondike")
    heights = (1, 2, 3, 4, 5, 6, 7)
    redeals = True
    scored = True
    gap_rank = "K"
