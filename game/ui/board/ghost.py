"""A hollow frame that glides from a card to its place. It shows a move, and hides nothing."""

from math import cos, pi
from typing import NamedTuple

from game.engine.moves import DRAW, STOCK, WASTE, Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.layout import Places, lay_out
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Look
from game.ui.render.renderer import Item, shifted
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.timestep import FOREVER

# One showing, in seconds. The loop rests through the wait and the stay, and so does its chores.
_WAIT, _GLIDE, _STAY = 0.25, 0.65, 0.65
_SHOWINGS = 3
_RING = 6


class Flight(NamedTuple):
    start: Point
    landing: Box  # of the card that leads


def flights_of(rules: Rules, places: Places, position: Position, move: Move) -> list[Flight]:
    if rules.refusal(position, move):
        return []
    if move != DRAW:
        card = position.card_named(move.card)
        laid = lay_out(places, position.moved(*move))  # before any run that it finishes has left
        return [Flight(lay_out(places, position)[card].corner, laid[card].box)]
    if not position.stock:
        return [Flight(places.slot(WASTE).corner, places.stock)]
    played = position.with_row_dealt() if rules.mechanics.deals_rows else rules.play(position, move)
    after = lay_out(places, played)
    dealt = position.stock[: len(position.stock) - len(played.stock)]
    return [Flight(places.slot(STOCK).corner, after[card].box) for card in dealt if not after[card].under]


class Ghost:
    """It makes its flights a few times, and is gone. A `still` one stays where they end."""

    def __init__(
        self, look: Look, radius: float, flights: list[Flight], now: float, animations_off: bool
    ) -> None:
        self._look, self._flights, self._began, self._animations_off = look, flights, now, animations_off
        self._frames = Canvas(look)
        for flight in flights:
            self._frames.glow(flight.landing, radius, look.theme.accent, _RING)
        self.items: list[Item] = []

    def update(self, now: float) -> float:
        """Says for how long it will stay as it is."""
        showing, age = divmod(now - self._began, _WAIT + _GLIDE + _STAY)
        if self._animations_off or showing >= _SHOWINGS:
            self.items = self._at(1) if self._animations_off else []
            return FOREVER
        if (age := age - _WAIT) < 0:
            self.items = []
            return -age
        self.items = self._at((1 - cos(min(age / _GLIDE, 1) * pi)) / 2)
        return 0 if age < _GLIDE else _GLIDE + _STAY - age

    def _at(self, progress: float) -> list[Item]:
        items, px = [], self._look.view.px
        for ((x, y), end), frame in zip(self._flights, self._frames.items, strict=True):
            items += shifted([frame], px((x - end.x) * (1 - progress)), px((y - end.y) * (1 - progress)))
        return items
