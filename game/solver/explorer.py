"""Depth-first search with restarts, for any game that can be put as a `SearchSpace`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from game.solver.jobs import Steps
from game.solver.solution import Verdict

State = TypeVar("State")
Step = TypeVar("Step", covariant=True)

# Every position entered is remembered, so this is the bound on memory.
MOST_POSITIONS = 400_000

_FIRST_RUN, _RUN_GROWTH, _LONGEST_RUN = 100, 3, 1500  # in positions
_TRIES_PER_YIELD = 3


class SearchSpace(Protocol[State, Step]):
    start: State

    def settle(self, state: State) -> tuple[State, Sequence[Step]]:
        """Plays the steps that can never be wrong."""

    def is_won(self, state: State) -> bool: ...

    def identify(self, state: State) -> tuple[int, int, int]:
        """Two numbers that together name the position, and the set of choices that it has, never empty.

        A position seen before is searched again only if it has a choice that no earlier visit had.
        """

    def branches(self, state: State) -> Iterator[tuple[State, Sequence[Step]]]:
        """The positions worth trying next, best first, each with the steps to it."""

    def shuffle(self, run: int) -> None:
        """Disturbs the order of the branches, differently for each run."""


class Explorer(Generic[State, Step]):
    """One early mistake can trap a depth-first search for ages, so it starts afresh in a new order.

    A restart wastes little and loses no win: only the positions on the unfinished path are
    forgotten, and those can all be reached again from the start.
    """

    def __init__(self, space: SearchSpace[State, Step]) -> None:
        self.verdict: Verdict = "unknown"
        self.line: list[Step] = []  # once winnable
        self.entered = 0
        self._space = space
        self._runs = 0
        # Many small dicts, since growing one large one would stall a frame.
        self._seen: dict[int, dict[int, int]] = defaultdict(dict)

    def finish(self, effort: int) -> Steps[None]:
        """Runs until there is a verdict, or that many positions have been entered in all."""
        while True:
            yield from self.run(effort - self.entered)
            if self.verdict != "unknown" or self.entered >= effort:
                return

    def run(self, effort: int) -> Steps[int]:
        """One descent from the start, through at most that many new positions. Returns how many."""
        if self._runs:
            self._space.shuffle(self._runs)
        before = self.entered
        length = min(effort, _FIRST_RUN + _RUN_GROWTH * self._runs, _LONGEST_RUN)
        self._runs += 1
        self.verdict = yield from self._descend(before + length)
        return self.entered - before

    def _descend(self, limit: int) -> Steps[Verdict]:
        space, tries = self._space, 0
        # For each position on the path: its untried branches, the steps to it, and how to forget it.
        untried: list[Iterator[tuple[State, Sequence[Step]]]] = [iter([(space.start, ())])]
        path: list[tuple[Sequence[Step], dict[int, int], int, int]] = []
        while untried:
            tries += 1
            if not tries % _TRIES_PER_YIELD:
                yield
            branch = next(untried[-1], None)
            if branch is None:
                del untried[-1], path[-1:]
                continue
            state, chosen = branch
            state, forced = space.settle(state)
            if space.is_won(state):
                self.line = [*(step for leg, *_ in path for step in leg), *chosen, *forced]
                return "winnable"
            group, key, choices = space.identify(state)
            seen = self._seen[group]
            known = seen.get(key, 0)
            if not choices & ~known:
                continue
            if self.entered >= limit:
                for _, seen, key, known in reversed(path):
                    seen[key] = known
                return "unknown"
            self.entered += 1
            seen[key] = known | choices
            path.append(((*chosen, *forced), seen, key, known))
            untried.append(space.branches(state))
        return "unwinnable"
