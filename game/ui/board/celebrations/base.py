"""What the celebrations share: the cards that have yet to leave, and felt to print the others on."""

from abc import ABC, abstractmethod

from game.engine.cards import DECK, Card
from game.ui.board.layout import Spot
from game.ui.render.look import Look
from game.ui.render.renderer import Item


class Celebration(ABC):
    interval: float  # seconds between two cards leaving, where there are 52
    result_at: float  # by when the best of it has been seen

    def __init__(self, look: Look, spots: dict[Card, Spot], order: list[Card]) -> None:
        self.background = look.felt().copy()  # a card that is printed on it costs no more
        self.time = 0.0
        self.interval = self.interval * len(DECK) / len(order)
        self._look, self._spots, self._order = look, spots, order
        self._gone = 0
        self._resting: list[Item] | None = None

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def _launch(self, card: Card, number: int) -> None: ...

    @abstractmethod
    def _in_the_air(self, ahead: float) -> list[Item]: ...

    def step(self, seconds: float) -> None:
        self.time += seconds
        while self._gone < len(self._order) and self._gone * self.interval <= self.time:
            self._launch(self._order[self._gone], self._gone)
            self._gone, self._resting = self._gone + 1, None

    def items(self, ahead: float) -> list[Item]:
        if self._resting is None:
            look, waiting = self._look, set(self._order[self._gone :])
            tops = {spot.corner: (card, spot) for card, spot in self._spots.items() if card in waiting}
            self._resting = [
                look.placed(look.card(card, spot.size), spot.size, *spot.corner)
                for card, spot in tops.values()
            ]
        return self._resting + self._in_the_air(ahead)
