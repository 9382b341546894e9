"""Taps and drags on the cards. A touch picks a card as it is drawn; the position then judges the move."""

from game.engine.cards import Card, Cards
from game.engine.moves import CELL, COLUMNS, FOUNDATION, Move, Pile
from game.engine.position import Position
from game.engine.rules import Rules
from game.ui.board.animator import Animator
from game.ui.board.listener import BoardListener
from game.ui.render.geometry import Box, Point
from game.ui.toolkit.gestures import SLIP, Gesture


class Hand:
    def __init__(self, rules: Rules, animator: Animator, listener: BoardListener) -> None:
        self._rules, self._animator, self._listener = rules, animator, listener
        self._card: Card = ""  # the one under the finger
        self._run: Cards = ()  # what it picked up, if it could
        self._at: Point = (0, 0)
        self._slack = Box(0, 0, 0, 0)  # within which a tap may wobble: the card's size, each way
        self._has_left = False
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
            elif gesture.kind == "tap" and card:
                self.tap(card, position)

    def tap(self, card: Card, position: Position) -> None:
        if _is_face_down(position, card):
            self._listener.lift_refused(card, self._rules.lift_refusal(position, card))
        else:
            self._listener.card_tapped(card)

    def let_go(self) -> None:
        if self._run:
            self._animator.sprites.release()
        self._card = ""
        self._run = ()
        self.targets = None

    def card_at(self, point: Point, position: Position) -> Card:
        """Not one that has yet to turn up, or is about to go up by itself: a tap must not fetch that back."""
        sprites = self._animator.sprites
        if not (card := sprites.card_at(point, max(self._animator.places.gap, 4))):
            return ""
        spot = sprites.spots[card]
        if not spot.face_up:
            return card if _is_face_down(position, card) else ""
        return card if spot.pile == FOUNDATION or position.pile_of(card) != FOUNDATION else ""

    def can_lift(self, card: Card, position: Position) -> bool:
        rules = self._rules
        return bool(card) and not (
            rules.lift_refusal(position, rules.grip(position, card)) or rules.is_won(position)
        )

    def is_slip(self, drop: Gesture, position: Position) -> bool:
        """Whether the card stayed near its place, and lies more on that than on a pile that takes it."""
        if not self._card:
            return drop.stray <= SLIP
        box = self._animator.sprites.pose(self._card).box
        area = self._animator.places.area
        at_home = box.overlap(area(position.pile_of(self._card)))
        return not self._has_left and all(box.overlap(area(pile)) <= at_home for pile in self.targets or ())

    def _press(self, at: Point, position: Position) -> None:
        sprites = self._animator.sprites
        self._at = at
        self._card = self.card_at(at, position)
        self._has_left = False
        if self._card:
            self._slack = Box(*at, 0, 0).grown(*sprites.spots[self._card].size.sides)
        if self.can_lift(self._card, position):
            self._animator.catch_up()
            self._run = position.run(self._rules.grip(position, self._card))
            sprites.lift(self._run)

    def _drag(self, at: Point, position: Position) -> None:
        (x, y), (last_x, last_y) = at, self._at
        self._at = at
        self._has_left = self._has_left or not self._slack.holds(at)
        if self._run:
            self._animator.sprites.carry(x - last_x, y - last_y)
            if self.targets is None:
                self.targets = self._rules.targets(position, self.leader)
        elif self._card and self._has_left:
            self._listener.lift_refused(self._card, self._rules.lift_refusal(position, self._card))
            self._card = ""

    def _landing(self, position: Position) -> Pile | None:
        """The legal pile that the cards overlap most; else the pile whose rule should be named.

        The card under the finger counts first, and then the rest of its run.
        """
        places, pose = self._animator.places, self._animator.sprites.pose
        held = pose(self._card).box
        run = pose(self._run[0]).box.union(pose(self._run[-1]).box)
        areas = {pile: places.area(pile) for pile in places.piles}
        shares = sorted((held.overlap(area), run.overlap(area), pile) for pile, area in areas.items())
        touched = [pile for _, share, pile in shares if share]
        best = [pile for pile in touched if pile in (self.targets or ())] or touched
        if not best:
            return None
        target = places.cell_under(position, held) if best[-1] == CELL else best[-1]
        return None if target == position.pile_of(self.leader) else target


def _is_face_down(position: Position, card: Card) -> bool:
    pile = position.pile_of(card)
    return pile in COLUMNS and card in position.column(pile).down
