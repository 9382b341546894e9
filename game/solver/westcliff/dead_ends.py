"""Whether any move is left that cannot be taken back."""

from game.engine.cards import fits
from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.jobs import Steps


def can_progress(rules: Rules, position: Position) -> Steps[bool]:
    """Only a build going from gap to gap can be taken back, and that opens no other move."""
    yield from ()
    if position.stock:
        return True
    builds = [pile.up for pile in position.columns if pile.up]
    if len(builds) < len(position.columns) and (position.waste or position.face_down):
        return True
    cards = (*position.waste[-1:], *(build[0] for build in builds))
    return any(fits(card, build[-1]) for card in cards for build in builds)
