"""The cards fly out into a full circular fan, and a shower of pips bursts from its middle."""

from dataclasses import dataclass
from math import cos, radians, sin, tau
from random import Random

from pygame import Surface

from game.engine.cards import DECK, RANKS, SUITS, Card
from game.ui.board.celebrations.base import Celebration
from game.ui.board.layout import FOUNDATION_ORDER, Spot
from game.ui.render.art import cards, shapes
from game.ui.render.geometry import Box, Point, ease_out
from game.ui.render.look import Look, Size
from game.ui.render.renderer import Item, item

MIDDLE = 0.58  # the share of its width that the fan leaves clear
_INTERVAL, _FLIGHT = 0.05, 0.28  # seconds between two cards leaving, and in the air
_SWEEP = 338  # degrees from the first card to the last, which then covers only a little of the first
_BURST_AT = len(DECK) * _INTERVAL + _FLIGHT
_BURST_SECONDS, _PIPS = 1.7, 28
_SORTED = [rank + suit for suit in FOUNDATION_ORDER for rank in RANKS]
_PIP_COLOURS = ((246, 200, 92), (253, 250, 240), (255, 112, 118))


@dataclass(slots=True)
class _FlyingCard:
    image: Surface
    origin: Point
    place: Point
    start: float
    has_landed: bool = False  # and was drawn there, so that printing it changes nothing on the screen


class Ring(Celebration):
    interval, result_at = _INTERVAL, _BURST_AT

    def __init__(self, look: Look, square: Box, spots: dict[Card, Spot] | None = None) -> None:
        """With no spots for the cards to come from, it is complete from the start."""
        super().__init__(look, spots or {}, list(spots or _SORTED)[::-1])  # each pile from its top
        self._flights: list[_FlyingCard] = []
        outer, self._centre = square.w / 2, (square.cx, square.cy)
        self._size = Size.of_width(outer * (1 - MIDDLE) / 1.5)
        self._radius = outer - self._size.h / 2 - 4
        self._pips = self._burst(outer) if spots else []
        if not spots:
            self.step(_BURST_AT + _BURST_SECONDS)

    @property
    def over(self) -> bool:
        return self.time >= _BURST_AT + _BURST_SECONDS

    def step(self, seconds: float) -> None:
        super().step(seconds)
        while self._flights and (self._flights[0].has_landed or self.over):
            self.background.blit(*self._flying(self._flights.pop(0), self.time))

    def _in_the_air(self, ahead: float) -> list[Item]:
        time = self.time + ahead
        items = [self._flying(flight, time) for flight in self._flights]
        if not self.over and (since := time - _BURST_AT) > 0:
            reach = ease_out(since / 0.9)
            fall = self._look.view.whole.h * 0.5 * since * since
            x, y = self._centre
            items += (
                self._centred(image, x + dx * reach, y + dy * reach + fall) for image, dx, dy in self._pips
            )
        return items

    def _launch(self, card: Card, number: int) -> None:
        last = len(self._order) - 1
        angle = _SWEEP * number / last + (360 - _SWEEP) / 2
        face = self._look.card(card, self._size, "side" if number < last else "")
        x, y = self._centre
        place = x + self._radius * sin(radians(angle)), y - self._radius * cos(radians(angle))
        origin = (box.cx, box.cy) if (box := card in self._spots and self._spots[card].box) else place
        self._flights.append(_FlyingCard(shapes.turned(face, angle), origin, place, number * self.interval))

    def _burst(self, outer: float) -> list[tuple[Surface, float, float]]:
        chance, pips = Random(0), []
        for number in range(_PIPS):
            side = self._look.view.px(outer * (0.13 if number % 2 else 0.09))
            image = cards.suit_mark(SUITS[number % 4], side, _PIP_COLOURS[number % 3])
            way = tau * number / _PIPS
            distance = outer * chance.uniform(0.7, 1.5)
            pips.append((image, distance * sin(way), distance * (cos(way) * 0.8 - 0.1)))
        return pips

    def _flying(self, flight: _FlyingCard, time: float) -> Item:
        share = ease_out((time - flight.start) / _FLIGHT)
        flight.has_landed = share == 1
        (x, y), (to_x, to_y) = flight.origin, flight.place
        return self._centred(flight.image, x + (to_x - x) * share, y + (to_y - y) * share)

    def _centred(self, image: Surface, x: float, y: float) -> Item:
        px = self._look.view.px
        return item(image, px(x) - image.get_width() // 2, px(y) - image.get_height() // 2)
