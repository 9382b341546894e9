"""The win: the cards fly out into a full circular fan, and a shower of pips bursts from its middle."""

from dataclasses import dataclass
from math import cos, radians, sin, tau
from random import Random

from pygame import Surface

from game.engine.cards import SUITS, Card
from game.ui.board.layout import Spot
from game.ui.render.art import cards, shapes
from game.ui.render.geometry import Box, Point, ease_out
from game.ui.render.look import Look
from game.ui.render.renderer import Item, item
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.widgets import Button

_INTERVAL, _FLIGHT = 0.05, 0.28  # seconds between two cards leaving, and in the air
_SWEEP = 338  # degrees from the first card to the last, which then covers only a little of the first
_BURST_AT = 52 * _INTERVAL + _FLIGHT
_BURST_SECONDS, _PIPS = 1.7, 28
_PIP_COLOURS = ((246, 200, 92), (253, 250, 240), (255, 112, 118))


@dataclass(slots=True)
class _Flight:
    image: Surface
    origin: Point
    place: Point
    start: float
    has_landed: bool = False  # and was drawn there, so that printing it changes nothing on the screen


class Celebration:
    def __init__(self, look: Look, spots: dict[Card, Spot]) -> None:
        self.background = look.felt().copy()  # a card that has landed is printed on it, and costs no more
        self._look, self._spots, self._time = look, spots, 0.0
        self._waiting = list(spots)  # the last leaves first: one pile after another, each from its top
        self._flights: list[_Flight] = []
        self._resting: list[Item] | None = None
        safe, self._size = look.view.safe, next(iter(spots.values())).size
        outer = min(safe.w / 2 - 8, safe.h / 2 - 8, self._size.h * 3.2)
        above_sheet = safe.y + max(safe.h * 0.32, outer + 8)
        self._centre = (safe.cx, above_sheet if look.view.is_narrow else safe.cy)
        self._radius = outer - self._size.h / 2
        self._pips = self._burst(outer)

    @property
    def over(self) -> bool:
        return self._time >= _BURST_AT + _BURST_SECONDS

    def compose(self, canvas: Canvas, skip: Action) -> None:
        """What stands in the clear space inside the fan."""
        reach = max(self._radius - self._size.h / 2, 40)
        middle = Box(*self._centre, 0, 0).grown(reach, reach)
        canvas.text(
            "You won", middle.cx, middle.cy - 6, min(middle.w / 4, 72), canvas.theme.accent, "title", "centre"
        )
        canvas.describe("heading", "You won", middle, "title")
        canvas.add(Button("skip", "Skip", skip).element(middle, middle.w / 2))

    def step(self, seconds: float) -> None:
        self._time += seconds
        while self._waiting and (due := (len(self._spots) - len(self._waiting)) * _INTERVAL) <= self._time:
            self._launch(due)
        while self._flights and (self._flights[0].has_landed or self.over):
            self.background.blit(*self._flying(self._flights.pop(0), self._time))

    def complete(self) -> None:
        self.step(_BURST_AT + _BURST_SECONDS)

    def items(self, ahead: float) -> list[Item]:
        if self._resting is None:
            tops = {self._spots[card].corner: card for card in self._waiting}
            self._resting = [self._lying(card) for card in tops.values()]
        time = self._time + ahead
        items = self._resting + [self._flying(flight, time) for flight in self._flights]
        if not self.over and (since := time - _BURST_AT) > 0:
            reach, fall = ease_out(since / 0.9), self._look.view.whole.h * 0.5 * since * since
            x, y = self._centre
            items += (
                self._centred(image, x + dx * reach, y + dy * reach + fall) for image, dx, dy in self._pips
            )
        return items

    def _launch(self, start: float) -> None:
        angle = _SWEEP * (len(self._spots) - len(self._waiting)) / (len(self._spots) - 1) + (360 - _SWEEP) / 2
        card = self._waiting.pop()
        face = self._look.card(card, self._size, "side" if self._waiting else "")
        x, y = self._centre
        place = x + self._radius * sin(radians(angle)), y - self._radius * cos(radians(angle))
        box = self._spots[card].box
        self._flights.append(_Flight(shapes.turned(face, angle), (box.cx, box.cy), place, start))
        self._resting = None

    def _burst(self, outer: float) -> list[tuple[Surface, float, float]]:
        chance, pips = Random(0), []
        for number in range(_PIPS):
            side = self._look.view.px(outer * (0.09, 0.13)[number % 2])
            image = cards.suit_mark(SUITS[number % 4], side, _PIP_COLOURS[number % 3])
            way, distance = tau * number / _PIPS, outer * chance.uniform(0.7, 1.5)
            pips.append((image, distance * sin(way), distance * (cos(way) * 0.8 - 0.1)))
        return pips

    def _lying(self, card: Card) -> Item:
        spot = self._spots[card]
        return self._look.placed(self._look.card(card, spot.size), spot.size, spot.x, spot.y)

    def _flying(self, flight: _Flight, time: float) -> Item:
        share = ease_out((time - flight.start) / _FLIGHT)
        flight.has_landed = share == 1
        (x, y), (to_x, to_y) = flight.origin, flight.place
        return self._centred(flight.image, x + (to_x - x) * share, y + (to_y - y) * share)

    def _centred(self, image: Surface, x: float, y: float) -> Item:
        px = self._look.view.px
        return item(image, px(x) - image.get_width() // 2, px(y) - image.get_height() // 2)
