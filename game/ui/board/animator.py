"""Drains the engine's event queue into motion, one event at a time. It only ever follows."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.events import (
    Cause,
    Dealt,
    Event,
    Flipped,
    Moved,
    Played,
    RowDealt,
    RunsFinished,
    Undone,
    Won,
)
from game.engine.moves import COLUMNS, FOUNDATION
from game.engine.position import Position
from game.ui.board.layout import Places, Showing, Spot, lay_out
from game.ui.board.sprites import MOVE_SECONDS, Sprites
from game.ui.render.look import Look

_DEAL_INTERVAL, _ROW_INTERVAL, _ROW_BACK_INTERVAL = 0.026, 0.055, 0.03
_LONGEST_DEAL = 0.9  # seconds
_RUN_INTERVAL, _RUN_SECONDS = 0.035, 0.3  # of a finished run's cards, which leave from the Ace up
_CHAIN_PAUSES = (0.17, 0.15, 0.12, 0.1, 0.08)  # between automatic moves, which speed up
_RESCUE_MOVE, _RESCUE_PAUSE, _RESCUE_DRAW = 0.5, 0.85, 0.24


class _Landing(NamedTuple):
    at: float  # by the sprites' time
    points: int


class Animator:
    def __init__(
        self, look: Look, places: Places, position: Position, shown: Callable[[Event], None]
    ) -> None:
        """`shown` is called as each event reaches the screen."""
        self.position = position  # the one on screen, which may be behind the engine's
        self.points = 0  # the score of the cards that have landed
        self.speed = 1.0
        self.animations_off = False  # cards get to their places at once
        self._shown = shown
        self._queue: deque[Event] = deque()
        self._pause = 0.0
        self._chain = 0
        self.refit(look, places)

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self.sprites.moving

    def refit(self, look: Look, places: Places) -> None:
        self.places = places
        self._landings: deque[_Landing] = deque()
        self.sprites = Sprites(look, lay_out(places, self.position))

    def glide_to(self, places: Places) -> None:
        """Other places on the same screen."""
        self.places = places
        self.sprites.go_to(lay_out(places, self.position))
        if self.animations_off:
            self.sprites.step(60)

    def rest_at(self, points: int) -> None:
        """The score, once nothing moves."""
        self.points = points
        self._landings.clear()

    def follow(self, events: Iterable[Event]) -> None:
        """Takes a new action's events. What was still waiting to be shown happens at once."""
        self.catch_up()
        self._queue += events
        self._show_due()

    def catch_up(self) -> None:
        if self._queue:
            self.position = self._queue[-1].position
            self._landings.append(_Landing(self.sprites.time + MOVE_SECONDS, self._queue[-1].points))
            self._queue.clear()
            self.sprites.go_to(lay_out(self.places, self.position))
        self.sprites.hurry()
        self._pause, self._chain = 0, 0

    def settle(self) -> None:
        """Puts every card where it is going."""
        winning = [event for event in self._queue if isinstance(event, Won)]
        self.catch_up()
        self.sprites.step(60)
        self._queue += winning

    def step(self, seconds: float) -> None:
        self.sprites.step(seconds * self.speed)
        while self._landings and self._landings[0].at <= self.sprites.time:
            self.points = self._landings.popleft().points
        self._pause -= seconds * self.speed
        self._show_due()

    def _show_due(self) -> None:
        while self._queue and (self._pause <= 0 or isinstance(self._queue[0], Flipped)):
            if isinstance(self._queue[0], Won) and self.sprites.moving:
                break
            event = self._queue.popleft()
            if not isinstance(event, Flipped):  # the card turns as the one on it leaves
                self._pause = self._show(event)
            if self.animations_off:
                self.sprites.step(60)
            self._shown(event)
        if self.animations_off:
            self.sprites.step(60)

    def _show(self, event: Event) -> float:
        """Sets the cards going, and says how long the next event should wait."""
        self.position = event.position
        spots = lay_out(self.places, event.position)
        rescuing = isinstance(event, Played) and event.cause is Cause.RESCUE
        slow = rescuing and isinstance(event, Moved)
        seconds = _RESCUE_MOVE if slow else _RUN_SECONDS if isinstance(event, RunsFinished) else MOVE_SECONDS
        before = self.sprites.spots
        if isinstance(event, Moved) and event.cause is Cause.FINISH and event.target == FOUNDATION:
            spots = _with_columns_held(spots, before)
        self.sprites.go_to(spots, seconds)
        self._landings.append(_Landing(self.sprites.time + seconds, event.points))
        if isinstance(event, RowDealt) and not self.animations_off:
            # What is left of the stock stands for the cards that wait, and shows its count.
            self.sprites.take_turns(event.cards, _ROW_INTERVAL, in_view=not event.position.stock)
            return _RESCUE_PAUSE if rescuing else len(event.cards) * _ROW_INTERVAL + seconds
        if isinstance(event, RunsFinished) and not self.animations_off:
            leaving = [card for run in event.runs for card in run[::-1]]
            self.sprites.take_turns(leaving, _RUN_INTERVAL, in_view=True)
            return len(leaving) * _RUN_INTERVAL + seconds
        if isinstance(event, Undone):
            self.sprites.take_turns(_row_taken_back(before, event.position), _ROW_BACK_INTERVAL, in_view=True)
        if rescuing:
            return _RESCUE_PAUSE if slow else _RESCUE_DRAW
        if self.animations_off:
            return 0
        if isinstance(event, Dealt):
            cards = _in_dealing_order(event.position)
            interval = min(_DEAL_INTERVAL, _LONGEST_DEAL / len(cards))
            self.sprites.deal(self.places.stock, cards, interval)
            return len(cards) * interval + 0.3
        self._chain += 1
        if any(isinstance(each, RunsFinished) for each in islice(self._queue, 2)):
            return seconds + 0.08  # the run is seen whole before it leaves
        return _CHAIN_PAUSES[min(self._chain, len(_CHAIN_PAUSES)) - 1]


def _with_columns_held(spots: dict[Card, Spot], before: dict[Card, Spot]) -> dict[Card, Spot]:
    """Columns that spread as they shorten would keep the whole table moving."""

    def held(spot: Spot, old: Spot) -> Spot:
        return old if spot.under == old.under else old._replace(showing=Showing(*old.size.sides), under="")

    return {card: held(spot, before[card]) if spot.pile in COLUMNS else spot for card, spot in spots.items()}


def _row_taken_back(before: dict[Card, Spot], position: Position) -> list[Card]:
    """The cards that go from the columns' ends to the stock, the last that was dealt first."""
    return [card for card in position.stock[::-1] if before[card].pile in COLUMNS and not before[card].under]


def _in_dealing_order(position: Position) -> list[Card]:
    piles = [column.down + column.up for column in position.columns]
    return [pile[row] for row in range(max(map(len, piles))) for pile in piles if row < len(pile)]
