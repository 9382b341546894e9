"""Work done in slices between frames, since the browser has no threads."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

# A search is a generator that yields after each small piece of work, and returns its answer.
# To cancel one, drop it.
Steps: TypeAlias = Generator[None, None, T]


class Job(Generic[T]):
    result: T  # set once `done`

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self.done = False
        self.spent = 0.0

    def run(self, seconds: float, clock: Callable[[], float] = perf_counter) -> bool:
        """Works for about that long, and says whether the answer is in."""
        began = now = clock()
        while not self.done and now - began < seconds:
            try:
                next(self._steps)
            except StopIteration as stop:
                self.result, self.done = stop.value, True
            now = clock()
        self.spent += now - began
        return self.done


def complete(steps: Steps[T]) -> T:
    """Runs a search to its end in one go."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
