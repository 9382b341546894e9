"""Depth-first search with restarts, for any game that can be laid out as a `Maze`."""

from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from game.solver.jobs import Steps
from game.solver.solution import Verdict

State = TypeVar("State")
Step = TypeVar("Step", covariant=True)

# Every position entered is remembered, so this is the bound on memory.
MOST_POSITIONS = 400_000

_FIRST_RUN, _RUN_GROWTH, _LONGEST_RUN = 100, 3, 1500  # in positions
_TRIES_PER_YIELD = 4


class Maze(Protocol[State, Step]):
    start: State

    def settle(self, state: State) -> tuple[State, Sequence[Step]]:
        """Plays the steps that can never be wrong."""

    def is_won(self, state: State) -> bool: ...

    def enter(self, state: State) -> int | None:
        """Marks the position as seen, and gives a receipt for `forget`; None if it was seen before."""

    def forget(self, state: State, receipt: int) -> None: ...

    def branches(self, state: State) -> Iterator[tuple[State, Sequence[Step]]]:
        """The positions worth trying next, best first, each with the steps to it."""

    def shuffle(self, run: int) -> None:
        """Disturbs the order of the branches, differently for each run."""


class Explorer(Generic[State, Step]):
    """One early mistake can trap a depth-first search for ages, so it starts afresh in a new order.

    A restart wastes nothing and loses no win: only the positions on the unfinished path are
    forgotten, and those can all be reached again from the start.
    """

    def __init__(self, maze: Maze[State, Step]) -> None:
        self.maze = maze
        self.verdict: Verdict = "unknown"
        self.line: list[Step] = []  # once winnable
        self.entered = 0
        self._runs = 0

    def finish(self, effort: int) -> Steps[None]:
        """Runs until there is a verdict, or that many positions have been entered in all."""
        while self.verdict == "unknown" and self.entered < effort:
            yield from self.run(effort - self.entered)

    def run(self, effort: int) -> Steps[None]:
        """One descent from the start, through at most that many new positions."""
        maze = self.maze
        if self._runs:
            maze.shuffle(self._runs)
        limit = self.entered + min(effort, _FIRST_RUN + _RUN_GROWTH * self._runs, _LONGEST_RUN)
        self._runs += 1
        branches: Iterator[tuple[State, Sequence[Step]]] = iter([(maze.start, ())])
        path: list[tuple[Iterator[tuple[State, Sequence[Step]]], State, int, Sequence[Step]]] = []
        tries = 0
        while True:
            tries += 1
            if not tries % _TRIES_PER_YIELD:
                yield
            branch = next(branches, None)
            if branch is None:
                if not path:
                    self.verdict = "unwinnable"
                    return
                branches = path.pop()[0]
                continue
            state, forced = maze.settle(branch[0])
            if maze.is_won(state):
                legs = [*(leg for *_, leg in path), (*branch[1], *forced)]
                self.verdict, self.line = "winnable", [step for leg in legs for step in leg]
                return
            receipt = maze.enter(state)
            if receipt is None:
                continue
            path.append((branches, state, receipt, (*branch[1], *forced)))
            if self.entered >= limit:
                break
            self.entered += 1
            branches = maze.branches(state)
        for _, state, receipt, _ in reversed(path):
            maze.forget(state, receipt)
