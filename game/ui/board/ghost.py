"""A see-through copy of the cards, which shows a move without making it."""

from math import cos, pi
from typing import NamedTuple

import pygame

from game.engine.cards import Card
from game.engine.moves import DRAW, STOCK, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.layout import Places, Spot, lay_out
from game.ui.board.lights import TARGET_LIGHT
from game.ui.render.art.surfaces import cached, finished
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Look
from game.ui.render.renderer import Item, clipped, shifted
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.timestep import FOREVER

# One showing, in seconds. The loop rests through the wait and the stay, and so does its chores.
_WAIT, _GLIDE, _STAY, _FADE = 0.25, 0.65, 0.55, 0.12
_SHOWINGS = 3
_OPACITIES = (205, 110, 55)  # of 255: the first, and then as it fades
_RING = 4


class Flight(NamedTuple):
    """Cards that travel as one."""

    start: Point
    spots: list[tuple[Card | None, Spot]]  # where they land; None is a back

    @property
    def landing(self) -> Box:
        return self.spots[0][1].box.union(self.spots[-1][1].box)


def flights_of(rules: Rules, places: Places, position: Position, move: Move) -> list[Flight]:
    """A card from the stock stays face down, since the player has not seen it."""
    if rules.refusal(position, move):
        return []
    played = rules.play(position, move)
    after = lay_out(places, played)
    if move != DRAW:
        run = position.run(move.card)
        return [Flight(lay_out(places, position)[run[0]].corner, [(card, after[card]) for card in run])]
    if not position.stock:
        return [Flight(places.slot(WASTE).corner, [(None, after[played.stock[0]])])]
    dealt = position.stock[: len(position.stock) - len(played.stock)]
    return [
        Flight(places.slot(STOCK).corner, [(None, after[card])]) for card in dealt if not after[card].under
    ]


class Ghost:
    """It makes its flights a few times, and is gone. A `still` one stays where they end."""

    def __init__(self, look: Look, flights: list[Flight], now: float, still: bool) -> None:
        self._look, self._flights, self._began, self._still = look, flights, now, still
        self._pictures = [[_picture(look, flight, opacity) for flight in flights] for opacity in _OPACITIES]
        self.items: list[Item] = []

    def update(self, now: float) -> float:
        """Says for how long it will stay as it is."""
        if self._still:
            # The card that a draw would cover is still in play, and must show through.
            self.items = self._at(
                1, faded=int(any(not card for each in self._flights for card, _ in each.spots))
            )
            return FOREVER
        showing, age = divmod(now - self._began, _WAIT + _GLIDE + _STAY + _FADE)
        if showing >= _SHOWINGS:
            self.items = []
            return FOREVER
        if (age := age - _WAIT) < 0:
            self.items = []
            return -age
        if age < _GLIDE:
            self.items = self._at((1 - cos(age / _GLIDE * pi)) / 2)
            return 0
        if (age := age - _GLIDE - _STAY) < 0:
            self.items = self._at(1)
            return -age
        self.items = self._at(1, faded=1 if age < _FADE / 2 else 2)
        return 0

    def _at(self, progress: float, faded: int = 0) -> list[Item]:
        items, px = [], self._look.view.px
        for flight, picture in zip(self._flights, self._pictures[faded], strict=True):
            (x, y), end = flight.start, flight.landing
            items += shifted(picture, px((x - end.x) * (1 - progress)), px((y - end.y) * (1 - progress)))
        return items


def _picture(look: Look, flight: Flight, opacity: int) -> list[Item]:
    """As it lands. A covered card is cut off where the next begins, or it would show through."""
    canvas = Canvas(look)
    for card, spot in flight.spots:
        image = _see_through(look.card(card, spot.size, spot.covered), opacity)
        whole = [look.placed(image, spot.size, spot.x, spot.y)]
        showing = Box(spot.x, spot.y, spot.showing.w, spot.showing.h + 1)
        canvas.items += clipped(whole, canvas.rect(showing)) if spot.under else whole
    if opacity > _OPACITIES[-1]:
        canvas.glow(flight.landing, look.radius(flight.spots[0][1].size), TARGET_LIGHT, _RING)
    return canvas.items


@cached(megabytes=3)
def _see_through(image: pygame.Surface, opacity: int) -> pygame.Surface:
    copy = image.copy()
    copy.set_alpha(255)  # no longer run-length encoded
    copy.fill((255, 255, 255, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return finished(copy)
