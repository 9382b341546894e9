"""Review's search as the player meets it: with a limit on time, a way to stop, and a way to go on."""

from collections.abc import Callable

from game.solver.review.finding import Finding
from game.ui.toolkit.scene import Scene

_FIRST_SECONDS, _LONGER = 30.0, 4


class Study:
    def __init__(self, finding: Finding, scene: Scene, ended: Callable[[], None]) -> None:
        """`ended` is called whenever the search stops, for whatever reason."""
        self.finding, self.is_done = finding, False
        self.progress = 0.0  # as the bar shows it
        self._steps = finding.search()
        self._scene = scene
        self._ended = ended
        self._seconds = _FIRST_SECONDS / _LONGER
        self.go_on()

    @property
    def is_running(self) -> bool:
        return self._search.running

    def has_advanced(self) -> bool:
        """Whether the bar has, since this was last asked."""
        before = self.progress
        self.progress = max(self.progress, round(self.finding.progress * 40) / 40)
        return self.progress > before

    def go_on(self) -> None:
        self._seconds *= _LONGER
        self._search = self._scene.searches.start(self._steps, self._finished)
        self._search.give_up_at(self._scene.shell.now + self._seconds, self._ended)

    def cancel(self) -> None:
        self._search.cancel()
        self._ended()

    def _finished(self, _: None) -> None:
        self.is_done = True
        self._ended()
