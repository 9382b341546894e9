"""Tells a tap that is meant from the second half of a double tap."""

from math import dist, inf

from game.ui.render.geometry import Point
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.gestures import ECHO_DISTANCE, ECHO_SECONDS
from game.ui.toolkit.scene import Scene

_DOUBLE_CLICK_SECONDS = 0.25
_NEW_SHEET_SECONDS = 0.5  # nobody reads a sheet and answers it this fast


class Echoes:
    def __init__(self) -> None:
        self._pressed_at: Point = (0, 0)
        self._pause = inf  # from the last tap to this press, if they are on one spot
        self._spots: tuple[Point, ...] = ()  # where the last tap landed and lifted
        self._tapped_at = -inf
        self._scene: Scene | None = None
        self._control = ""

    def press(self, at: Point, now: float) -> None:
        is_same_spot = any(dist(at, spot) <= ECHO_DISTANCE for spot in self._spots)
        self._pressed_at = at
        self._pause = now - self._tapped_at if is_same_spot else inf

    def key(self, scene: Scene) -> None:
        """A sheet that a key opened is no tap's doing."""
        self._scene, self._control = scene, ""

    def let_through(self, scene: Scene, element: Element | None, at: Point, now: float) -> bool:
        """Whether the tap that ends here is to act. If so, the next is measured from it."""
        control = element.id if element else ""
        is_new_scene = scene is not self._scene
        if scene.shell.taps_twice:
            limit = ECHO_SECONDS
        elif is_new_scene:
            limit = _NEW_SHEET_SECONDS if scene.is_sheet else _DOUBLE_CLICK_SECONDS
        elif element and control == self._control and scene.repeats(element):
            limit = -inf
        else:
            limit = _DOUBLE_CLICK_SECONDS
        if self._pause <= limit:
            return False
        self._spots = (self._pressed_at, at)
        self._tapped_at = now
        self._scene = scene
        self._control = control
        return True
