"""Plays a game by always taking the first hint."""

from game.solver.hints import hints
from game.solver.jobs import complete


def hints_for(rules, position):
    return complete(hints(rules, position))


def follow_hints(session, ask=hints_for):
    """Yields each position with its hints, then plays the first. Fails if a position comes round again."""
    seen = set()
    while found := ask(session.rules, session.position):
        assert session.position not in seen, f"{session.rules.name} {session.deal} goes in circles"
        seen.add(session.position)
        yield session.position, found
        session.play(found[0].move)
