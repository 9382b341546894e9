"""A scene whose board is played on."""

from game.engine.moves import STOCK
from game.ui.board.board import Board
from game.ui.board.listener import BoardListener
from game.ui.render.geometry import Point
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.gestures import Gesture, Grip
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.timestep import STEP


class BoardScene(Scene, BoardListener):
    board: Board

    def step(self) -> None:
        if self.board.busy:
            self.board.animator.step(STEP)
            if not self.board.busy:
                self.refresh()

    def gesture(self, gesture: Gesture) -> None:
        self.board.gesture(gesture)

    def grip_at(self, point: Point) -> Grip:
        return super().grip_at(point) or ("card" if self.board.can_lift_at(point) else "")

    def is_slip(self, drop: Gesture, element: Element | None) -> bool:
        if not element:
            return self.board.is_slip(drop)
        is_on_card = self.board.has(element) and drop.stray <= element.box.w
        return is_on_card or super().is_slip(drop, element)

    def slid_off(self, element: Element, to: Point) -> None:
        self.board.slid_off(element, to)

    def repeats(self, element: Element) -> bool:
        return element.pile != STOCK or not self.board.rules.mechanics.deals_rows

    def right_click(self, point: Point, element: Element | None) -> None:
        if not element:
            self.board.right_click(point)
        elif self.board.has(element):
            self.press(element)
