"""A winning line of steps that can be edited, and refuses any edit that would spoil it."""

from collections.abc import Iterable, Sequence

from game.solver.klondike.model import HOME, Model, Step


class EditableLine:
    def __init__(self, model: Model, steps: Iterable[Step]) -> None:
        self.model = model
        self.steps = list(steps)
        self.states = [model.start]  # the state before each step, and after the last
        for step in self.steps:
            self.states.append(model.play(self.states[-1], *step))

    def next_use(self, card: int, after: int) -> int | None:
        """Where the card next moves."""
        later = enumerate(self.steps[after + 1 :], after + 1)
        return next((at for at, (moved, _) in later if moved == card), None)

    def has_return(self) -> bool:
        """Whether any card comes back down from its foundation."""
        return any(card & state[HOME] for (card, _), state in zip(self.steps, self.states, strict=False))

    def replace(self, start: int, stop: int, steps: Sequence[Step]) -> bool:
        """Puts other steps in place of `self.steps[start:stop]`, if the line then still wins."""
        allows, play = self.model.allows, self.model.play
        states, played = [self.states[start]], list(steps)
        for card, goes_home in steps:
            if not allows(states[-1], card, goes_home):
                return False
            states.append(play(states[-1], card, goes_home))
        # Once the new line meets the old one, the rest is known to win.
        while states[-1] != self.states[stop]:
            if stop == len(self.steps) or not allows(states[-1], *self.steps[stop]):
                return False
            played.append(self.steps[stop])
            states.append(play(states[-1], *self.steps[stop]))
            stop += 1
        self.steps[start:stop], self.states[start : stop + 1] = played, states
        return True
