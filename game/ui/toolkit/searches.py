"""Work that a scene does between frames, since the browser has no threads."""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any, Generic, TypeVar

from game.solver.jobs import Job, Steps

T = TypeVar("T")


class Search(Generic[T]):
    def __init__(self, steps: Steps[T], then: Callable[[T], object]) -> None:
        self.running = True
        self._job, self._then = Job(steps), then
        self._deadline = inf
        self._out_of_time: Callable[[], object] = lambda: None

    def give_up_at(self, deadline: float, then: Callable[[], object]) -> None:
        """Its steps can still be handed to another search, which goes on from there."""
        self._deadline, self._out_of_time = deadline, then

    def cancel(self) -> None:
        self.running = False

    def work(self, seconds: float, now: float) -> None:
        if self._job.run(seconds):
            self.running = False
            self._then(self._job.result)
        elif now >= self._deadline:
            self.running = False
            self._out_of_time()


class Searches:
    """True while any is running."""

    def __init__(self) -> None:
        self._searches: list[Search[Any]] = []

    def __bool__(self) -> bool:
        return bool(self._searches) and any(search.running for search in self._searches)

    def start(self, steps: Steps[T], then: Callable[[T], object]) -> Search[T]:
        search = Search(steps, then)
        self._searches = [*self._searches, search]
        return search

    def work(self, seconds: float, now: float, is_wanted: Callable[[], bool]) -> None:
        """Shares out the seconds, the latest search first. The answer to one may make the rest unwanted."""
        until = perf_counter() + seconds
        for search in reversed(self._searches):
            if search.running and is_wanted():
                search.work(until - perf_counter(), now)
        self._searches = [search for search in self._searches if search.running]
