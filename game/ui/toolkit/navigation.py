"""The stack of scenes."""

from collections.abc import Callable

from game.ui.render.geometry import Point
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stage import Stage

_FROM_BELOW = (0, 36)
_FROM_THE_RIGHT = (28, 0)
_FROM_THE_LEFT = (-28, 0)
_IN_PLACE = (0, 0)


class SceneStack:
    def __init__(self, stage: Stage) -> None:
        self.scenes: list[Scene] = []
        self.before_change: list[Callable[[], None]] = []
        self.after_change: list[Callable[[], None]] = []  # called before the new top scene is entered
        self._stage = stage

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def arrived(self) -> bool:
        return self._stage.arrived

    def over(self, scene: Scene) -> list[Scene]:
        return self.scenes[self.scenes.index(scene) + 1 :]

    def push(self, scene: Scene) -> None:
        self._show([*self.scenes, scene], _entrance(scene))

    def replace(self, scene: Scene) -> None:
        self._show([*self.scenes[:-1], scene], _entrance(scene))

    def push_over_home(self, scene: Scene, slides: bool) -> None:
        self._show([self.scenes[0], scene], _entrance(scene) if slides else _IN_PLACE)

    def pop(self) -> None:
        self._show(self.scenes[:-1], _IN_PLACE if self.top.is_sheet else _FROM_THE_LEFT)

    def home(self) -> None:
        self._show(self.scenes[:1], _FROM_THE_LEFT)

    def back(self) -> None:
        """The Back button, or Escape."""
        if len(self.scenes) > 1:
            self.top.close()

    def _show(self, scenes: list[Scene], slide: Point) -> None:
        for listener in self.before_change:
            listener()
        covered, self.scenes = self.top, scenes
        covered.covered()
        self._stage.slide_in(slide)
        for listener in self.after_change:
            listener()
        self.top.entered()


def _entrance(scene: Scene) -> Point:
    if not scene.slides_in:
        return _IN_PLACE
    return _FROM_BELOW if scene.is_sheet else _FROM_THE_RIGHT
