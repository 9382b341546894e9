"""Taps and drags on the cards. A touch picks a card as it is drawn; the position then judges the move."""

from game.engine.cards import Card, Cards
from game.engine.moves import FOUNDATION, Move, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.animator import Animator
from game.ui.board.listener import BoardListener
from game.ui.render.geometry import Point
from game.ui.toolkit.gestures import Gesture


class Hand:
    def __init__(self, rules: Rules, animator: Animator, listener: BoardListener) -> None:
        self._rules, self._animator, self._listener = rules, animator, listener
        self._card: Card | None = None  # the one under the finger
        self._run: Cards = ()  # what it picked up, if it could
        self._at: Point = (0, 0)
        self.targets: list[Pile] | None = None  # where the cards being dragged may go

    @property
    def leader(self) -> Card:
        return self._run[0]

    def gesture(self, gesture: Gesture, position: Position) -> None:
        card, run = self._card, self._run
        if gesture.kind == "press":
            self._press(gesture.at, position)
        elif gesture.kind == "drag":
            self._drag(gesture.at, position)
        else:
            target = self._landing(position) if gesture.kind == "drop" and run else None
            self.let_go()
            if target:
                self._listener.move_tried(Move(run[0], target))
            elif gesture.kind == "tap" and card and not gesture.is_echo:
                self._listener.card_tapped(card)

    def let_go(self) -> None:
        if self._run:
            self._animator.sprites.release()
        self._card, self._run, self.targets = None, (), None

    def _press(self, at: Point, position: Position) -> None:
        rules, sprites = self._rules, self._animator.sprites
        self._at, self._card = at, sprites.card_at(at, max(self._animator.places.gap, 4))
        if not (card := self._card):
            return
        spot, leader = sprites.spots[card], rules.grip(position, card)
        if not spot.face_up or (spot.pile != FOUNDATION and position.pile_of(card) == FOUNDATION):
            self._card = None  # face down, or about to go up by itself: a tap must not fetch it back
        elif not rules.lift_refusal(position, leader) and not rules.is_won(position):
            self._animator.catch_up()
            self._run = position.run(leader)
            sprites.lift(self._run)

    def _drag(self, at: Point, position: Position) -> None:
        (x, y), (last_x, last_y) = at, self._at
        if self._run:
            self._animator.sprites.carry(x - last_x, y - last_y)
            if self.targets is None:
                self.targets = self._rules.targets(position, self.leader)
        elif self._card:
            self._listener.lift_refused(self._card, self._rules.lift_refusal(position, self._card))
            self._card = None
        self._at = at

    def _landing(self, position: Position) -> Pile | None:
        """The legal pile that the card overlaps most; else the pile whose rule should be named."""
        places, box = self._animator.places, self._animator.sprites.pose(self.leader).box
        shares = sorted((box.overlap(places.area(pile)), pile) for pile in places.piles)
        touched = [pile for share, pile in shares if share]
        best = [pile for pile in touched if pile in (self.targets or ())] or touched
        return best[-1] if best and best[-1] != position.pile_of(self.leader) else None
