"""Taps and drags on the cards. A touch picks a card as it is drawn; the engine then judges the move."""

from typing import TYPE_CHECKING

from game.engine.cards import Card, Cards
from game.engine.moves import FOUNDATION, STOCK, WASTE, Move, Pile
from game.ui.geometry import Box, Point
from game.ui.gestures import Gesture

if TYPE_CHECKING:
    from game.ui.scenes.table import Table


class Hand:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._card: Card | None = None  # the one under the finger
        self._run: Cards = ()  # what it picked up, if it could
        self._at: Point = (0, 0)
        self.targets: list[Pile] | None = None  # where the cards being dragged may go

    @property
    def leader(self) -> Card:
        return self._run[0]

    def gesture(self, gesture: Gesture) -> None:
        kind, at, _ = gesture
        card, run = self._card, self._run
        if kind == "press":
            self._press(at)
        elif kind == "drag":
            self._drag(at)
        else:
            target = self._landing() if kind == "drop" and run else None
            self.let_go()
            if target:
                self._table.play(Move(run[0], target))
            elif kind == "tap" and card and not gesture.is_echo:
                self._table.tap(card)

    def let_go(self) -> None:
        if self._run:
            self._table.sprites.release()
        self._card, self._run, self.targets = None, (), None

    def _press(self, at: Point) -> None:
        table, session = self._table, self._table.session
        self._at, self._card = at, table.sprites.card_at(at, max(table.plan.gap, 4))
        if not (card := self._card):
            return
        spot, leader = table.sprites.spots[card], session.rules.grip(session.position, card)
        if not spot.face_up or (spot.pile != FOUNDATION and session.position.pile_of(card) == FOUNDATION):
            self._card = None  # face down, or about to go up by itself: a tap must not fetch it back
        elif not session.rules.lift_refusal(session.position, leader) and not session.won:
            table.animator.catch_up()
            self._run = session.position.run(leader)
            table.sprites.lift(self._run)

    def _drag(self, at: Point) -> None:
        table, session = self._table, self._table.session
        if self._run:
            table.sprites.carry(at[0] - self._at[0], at[1] - self._at[1])
            if self.targets is None:
                self.targets = session.rules.targets(session.position, self.leader)
        elif self._card:
            table.refuse(self._card, session.rules.lift_refusal(session.position, self._card))
            self._card = None
        self._at = at

    def _landing(self) -> Pile | None:
        """The legal pile that the card overlaps most; else the pile whose rule should be named."""
        session, plan = self._table.session, self._table.plan
        box, source = Box(*self._table.sprites.pose(self.leader)[:4]), session.position.pile_of(self.leader)
        piles = {*session.rules.columns, STOCK, WASTE, *([FOUNDATION] if plan.foundations else [])}
        touched = sorted((box.overlap(plan.area(pile)), pile) for pile in piles)
        touched = [(share, pile) for share, pile in touched if share]
        best = [pile for _, pile in touched if pile in (self.targets or ())] or [pile for _, pile in touched]
        return best[-1] if best and best[-1] != source else None
