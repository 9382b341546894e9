"""Chance for the restarts, the same on every run and every platform."""

from game.engine.deals import splitmix64
from game.solver.bits import CARD


def card_bonuses(run: int, most: int) -> dict[int, int]:
    """A bonus below `most` for each card. It lasts a whole run, which does better than noise at each move."""
    return {card: number % most for card, number in zip(CARD, splitmix64(run), strict=False)}
