"""Work that can wait for a frame in which nothing moves."""

from collections.abc import Callable

from game.solver.jobs import Job, Steps

# How long a motion may keep a chore waiting. Frames count too, since time stands still out of view.
_PATIENCE_SECONDS, _PATIENCE_FRAMES = 0.4, 100
_PREPARING_SECONDS = 0.003


class Chores:
    """True while there is any to do."""

    def __init__(self) -> None:
        self._chores: dict[str, Callable[[], object]] = {}
        self._preparations: dict[str, Job[None]] = {}
        self._frames_waited, self._waiting_since = 0, 0.0

    def __bool__(self) -> bool:
        return bool(self._chores or self._preparations)

    def add(self, name: str, chore: Callable[[], object]) -> None:
        """It must be done soon, and once however often it is added meanwhile."""
        self._chores[name] = chore

    def prepare(self, name: str, steps: Steps[None]) -> None:
        """It only saves time later, so it waits for as long as anything moves. The latest goes first."""
        self._preparations.pop(name, None)
        self._preparations[name] = Job(steps)

    def is_waiting(self, name: str) -> bool:
        return name in self._chores

    def finish(self, name: str) -> None:
        """Does that chore now, if it is waiting."""
        if chore := self._chores.pop(name, None):
            if not self._chores:
                self._frames_waited = 0
            chore()

    def finish_all(self) -> None:
        while self._chores:
            self.finish(next(iter(self._chores)))

    def work(self, is_calm: bool, now: float) -> None:
        """Once a frame, and one thing at a time."""
        if not self._frames_waited:
            self._waiting_since = now
        self._frames_waited = self._frames_waited + 1 if self._chores else 0
        is_overdue = now - self._waiting_since > _PATIENCE_SECONDS or self._frames_waited > _PATIENCE_FRAMES
        if self._chores and (is_calm or is_overdue):
            self.finish(next(iter(self._chores)))
        elif self._preparations and is_calm:
            name, job = next(reversed(self._preparations.items()))
            if job.run(_PREPARING_SECONDS):
                del self._preparations[name]
