"""The cards leap from their piles, Kings first, and bounce off the screen, leaving their trails.

Then the screen is wiped from the top down, and the ring is left.
"""

from dataclasses import dataclass
from math import sqrt
from random import Random

from pygame import Surface

from game.engine.cards import Card, rank
from game.ui.board.celebrations.base import Celebration
from game.ui.board.celebrations.ring import Ring
from game.ui.board.layout import Spot
from game.ui.render.art.shapes import for_printing
from game.ui.render.geometry import Box
from game.ui.render.look import Look, Size
from game.ui.render.renderer import Item

_GRAVITY = 2.6  # in the screen's heights a second, a second
_BOUNCE = 0.8  # of its speed is left after it strikes the floor
_WIPE = 0.5  # seconds
_SIDEWAYS = 0.3, 0.62  # in the screen's widths a second


@dataclass(slots=True)
class _Bouncer:
    image: Surface
    size: Size
    x: float
    y: float
    across: float
    down: float


class Cascade(Celebration):
    interval, result_at = 0.14, 3.6

    def __init__(self, look: Look, square: Box, spots: dict[Card, Spot], seed: int) -> None:
        # Every pile from its top, in turn: a foundation ends in its King, and a finished column in its Ace.
        is_ace_on_top = rank(list(spots)[-1]) == 1
        super().__init__(look, spots, sorted(spots, key=rank, reverse=not is_ace_on_top))
        self._chance = Random(seed)
        self._bouncers: list[_Bouncer] = []
        self._drawn: list[Item] = []
        self._square = square
        self._ring: Ring | None = None
        self._wipe_from, self._wiped = 0.0, 0  # a time, and rows of pixels

    @property
    def over(self) -> bool:
        return self._wiped == self.background.get_height()

    def step(self, seconds: float) -> None:
        super().step(seconds)
        screen = self._look.view.whole
        for each in self._bouncers:
            each.down += _GRAVITY * screen.h * seconds
            each.x, each.y = each.x + each.across * seconds, each.y + each.down * seconds
            if each.y > (floor := screen.h - each.size.h):
                each.y, each.down = floor, -each.down * _BOUNCE
        self._bouncers = [each for each in self._bouncers if -each.size.w < each.x < screen.w]
        if self._gone == len(self._order) and not self._bouncers and not self._ring:
            self._ring = Ring(self._look, self._square)
            self._wipe_from = self.time

    def _launch(self, card: Card, number: int) -> None:
        spot = self._spots[card]
        screen = self._look.view.whole
        chance = self._chance
        way = -1 if chance.random() < spot.box.cx / screen.w else 1  # most often where there is more room
        across = way * chance.uniform(*_SIDEWAYS) * screen.w
        down = -sqrt(2 * _GRAVITY * screen.h * spot.y * chance.random())  # at most to the top of the screen
        self._bouncers.append(
            _Bouncer(self._look.card(card, spot.size), spot.size, *spot.corner, across, down)
        )

    def _in_the_air(self, ahead: float) -> list[Item]:
        """What the last frame drew is printed now, and so the screen is drawn again just where it changes."""
        items = [
            self._look.placed(each.image, each.size, each.x + each.across * ahead, each.y + each.down * ahead)
            for each in self._bouncers
        ]
        prints = [(for_printing(image), place, part) for image, place, part in items]
        if self._ring and not self.over:
            width, height = self.background.get_size()
            top = self._wiped
            self._wiped = round(height * min((self.time - self._wipe_from) / _WIPE, 1))
            band = 0, top, width, self._wiped - top
            items = prints = [(self._ring.background, band, band)]
        if prints != self._drawn:
            self.background.blits(self._drawn, False)
        self._drawn = prints
        return items
