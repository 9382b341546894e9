"""The win: every card leaps from its pile and bounces off the table, leaving a ribbon of itself."""

from dataclasses import dataclass
from math import dist
from random import Random

from pygame import Surface

from game.engine.cards import Card
from game.ui.geometry import Point
from game.ui.look import Look
from game.ui.renderer import Item
from game.ui.table.layout import Spot

_INTERVAL = 0.085  # between two cards leaving
_BOUNCE = 0.72


@dataclass(slots=True)
class _Leap:
    card: Card
    x: float
    y: float
    dx: float
    dy: float
    printed_at: Point
    drawn: Item | None = None


class Celebration:
    def __init__(self, look: Look, felt: Surface, spots: dict[Card, Spot], seed: int) -> None:
        self.look = look
        self.background = felt.copy()  # the ribbons are printed on it, so they cost nothing to keep
        self._spots = spots
        self._chance = Random(seed)
        height = {card: index for index, card in enumerate(spots)}
        piles = {card: [c for c in spots if spots[c].x == spot.x] for card, spot in spots.items()}
        # The last leaves first: the top card of each pile in turn.
        self._waiting = sorted(spots, key=lambda card: (piles[card].index(card) % 13, height[card]))
        self._leaps: list[_Leap] = []
        self._resting: list[Item] | None = None
        self._next = 0.0
        self._gravity = look.view.whole.h * 3.6

    @property
    def over(self) -> bool:
        return not self._waiting and not self._leaps

    def step(self, seconds: float) -> None:
        self._next -= seconds
        if self._next <= 0 and self._waiting:
            self._next += _INTERVAL
            self._launch(self._waiting.pop())
        table = self.look.view.whole
        for leap in self._leaps:
            leap.dy += self._gravity * seconds
            leap.x += leap.dx * seconds
            leap.y += leap.dy * seconds
            floor = table.bottom - self._spots[leap.card].size.h
            if leap.y > floor:
                leap.y, leap.dy = floor, -leap.dy * _BOUNCE
        self._leaps = [leap for leap in self._leaps if -self._spots[leap.card].size.w < leap.x < table.w]

    def items(self, ahead: float) -> list[Item]:
        if self._resting is None:
            waiting = set(self._waiting)
            tops = {spot[:2]: card for card, spot in self._spots.items() if card in waiting}
            self._resting = [self._item(card, *at) for at, card in tops.items()]
        items = self._resting.copy()
        for leap in self._leaps:
            at = leap.x + leap.dx * ahead, leap.y + leap.dy * ahead
            # A print goes where the card was last drawn, which is about to be redrawn anyway.
            if leap.drawn and dist(at, leap.printed_at) > self._spots[leap.card].size.w * 0.3:
                self.background.blit(*leap.drawn)
                leap.printed_at = at
            leap.drawn = self._item(leap.card, *at)
            items.append(leap.drawn)
        return items

    def _launch(self, card: Card) -> None:
        spot, table, chance = self._spots[card], self.look.view.whole, self._chance
        # Most cards make for the far side, and each is gone in about a second and a half.
        leftwards = chance.random() < (spot.x + spot.size.w / 2) / table.w
        way = -(spot.x + spot.size.w) if leftwards else table.w - spot.x
        dx, dy = way / chance.uniform(0.8, 1.7), -chance.uniform(0, 0.22) * self._gravity
        self._leaps.append(_Leap(card, spot.x, spot.y, dx, dy, spot[:2]))
        self._resting = None

    def _item(self, card: Card, x: float, y: float) -> Item:
        size = self._spots[card].size
        return self.look.placed(self.look.card(card, size), size, x, y)
