"""Klondike as a search space for the explorer."""

from collections.abc import Iterator, Sequence

from game.solver.bits import ALL, CARD, LOW
from game.solver.klondike.chains import Way
from game.solver.klondike.forced import settle
from game.solver.klondike.model import HOME, Model, State, Step
from game.solver.klondike.options import best_first
from game.solver.klondike.sure_loss import is_surely_lost
from game.solver.klondike.twins import undecided
from game.solver.noise import card_bonuses

_NOTHING_IN_THREES = 1 << 13  # no card's bit
_NOISE = 20, 35, 70  # the runs take turns, from mostly following the worths to mostly ignoring them


class KlondikeSpace:
    """Without `returns` no card comes back from a foundation, and a loss proves nothing."""

    def __init__(self, model: Model, returns: bool = True) -> None:
        self.start = model.start
        self._model = model
        self._returns = returns
        self._in_threes = ALL & ~model.talon.free
        self._bonus = dict.fromkeys(CARD, 0)

    def settle(self, state: State) -> tuple[State, Sequence[Step]]:
        return settle(self._model, state, self._returns)

    def is_won(self, state: State) -> bool:
        return state[HOME] == ALL

    def identify(self, state: State) -> tuple[int, int, int]:
        """The choices are the cards in reach. Whichever a win takes first, a visit that had it finds it."""
        home, up, laid, stock, near, _ = state
        if self._model.open_twins:
            either = undecided(self._model, state)
            stock = stock & ~either | either & LOW
        return up ^ laid, home | stock << 56, near & self._in_threes or _NOTHING_IN_THREES

    def shuffle(self, run: int) -> None:
        self._bonus = card_bonuses(run, _NOISE[run % len(_NOISE)])

    def branches(self, state: State) -> Iterator[Way]:
        if is_surely_lost(self._model, state):
            return iter(())
        return best_first(self._model, state, self._returns, self._bonus)
