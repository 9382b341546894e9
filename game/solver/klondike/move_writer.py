"""Writes steps out as moves: the draws that reach a card, the hop that frees it, the column it goes to."""

from collections.abc import Sequence
from math import ceil

from game.engine.cards import SUITS
from game.engine.moves import COLUMNS, DRAW, FOUNDATION, Move
from game.engine.position import Position
from game.solver.bits import ACES, BIT, CARD, KINGS, PARENTS, bits
from game.solver.jobs import Steps
from game.solver.klondike.model import Step


class MoveWriter:
    """Follows the real columns, twins told apart, and collects the `moves`."""

    def __init__(self, position: Position, draw: int) -> None:
        self.moves: list[Move] = []
        self._draw = draw
        self._columns = [[BIT[card] for card in column.down + column.up] for column in position.columns]
        self._hidden = sum(bits(column.down) for column in position.columns)
        self._home = sum(bits(position.foundation(suit)) for suit in SUITS)
        self._talon = [BIT[card] for card in position.waste + position.stock]
        self._waste_size = len(position.waste)

    def play(self, step: Step, upcoming: Sequence[Step] = ()) -> bool:
        """Adds the moves of a step. False if it cannot be played, which leaves the writer spoiled.

        The `upcoming` steps, if given, choose between twins so as to save a hop later.
        """
        card, goes_home = step
        if goes_home and not card & (self._home + ACES):
            return False
        run, source = self._lift(card)
        if not run:
            return False
        if not goes_home:
            return self._lay(run, source, upcoming)
        if len(run) > 1 and not self._lay(run[1:], source, ()):
            return False
        self._home |= card
        self.moves.append(Move(CARD[card], FOUNDATION))
        return True

    def draws_to(self, card: int) -> int | None:
        """How many draws bring a card of the stock or the waste to the top; None if none do."""
        wanted = self._talon.index(card) + 1
        size = len(self._talon)
        at = self._waste_size
        if wanted >= at and (wanted == size or not (wanted - at) % self._draw):
            return ceil((wanted - at) / self._draw)
        if wanted == size or not wanted % self._draw:
            return ceil((size - at) / self._draw) + 1 + ceil(wanted / self._draw)
        return None

    def is_covered(self, card: int) -> bool:
        """Whether a card in a column has another on it."""
        return not any(column and column[-1] == card for column in self._columns)

    def _lift(self, card: int) -> tuple[list[int], int | None]:
        """Takes away the card and its run (nothing, if it cannot be had), and says from which column."""
        if card & self._home:
            self._home ^= card
            return [] if card << 1 & self._home else [card], None
        if card in self._talon:
            return [card] if self._draw_to(card) else [], None
        if card & self._hidden:
            return [], None
        source = next(i for i, column in enumerate(self._columns) if card in column)
        column = self._columns[source]
        at = column.index(card)
        run = column[at:]
        del column[at:]
        if column:
            self._hidden &= ~column[-1]
        return run, source

    def _draw_to(self, card: int) -> bool:
        draws = self.draws_to(card)
        if draws is None:
            return False
        self.moves += [DRAW] * draws
        self._waste_size = self._talon.index(card)
        del self._talon[self._waste_size]
        return True

    def _lay(self, run: list[int], source: int | None, upcoming: Sequence[Step]) -> bool:
        card, columns = run[0], self._columns
        if card & KINGS:
            targets = [i for i, column in enumerate(columns) if not column and i != source][:1]
        else:
            parents = PARENTS[card]
            targets = [
                i for i, column in enumerate(columns) if column and column[-1] & parents and i != source
            ]
        if not targets:
            return False
        target = targets[0]
        if len(targets) > 1:
            leaves_first = next((c for c, goes_home in upcoming if goes_home and c & parents), 0)
            target = targets[columns[target][-1] == leaves_first]
        columns[target] += run
        self.moves.append(Move(CARD[card], COLUMNS[target]))
        return True


def write_out(position: Position, draw: int, steps: Sequence[Step]) -> Steps[tuple[Move, ...]]:
    """A whole line as moves, as far as it can be played."""
    writer = MoveWriter(position, draw)
    for at, step in enumerate(steps):
        if not at % 16:
            yield
        if not writer.play(step, steps[at + 1 :]):
            break
    return tuple(writer.moves)
