"""Easthaven: seven short columns, and a stock that deals a row onto them."""

from game.engine.foundations import FoundationRules
from game.engine.phrases import say


class Easthaven(FoundationRules):
    family_id = "easthaven"
    family = short_family = say("Easthaven")
    heights = (3,) * 7
    deals_rows = True
