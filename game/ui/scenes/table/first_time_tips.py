"""A few words for a first-time player, each at the moment it helps, and once only."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.events import Cause, Dealt, Event, Moved
from game.engine.session import Session

_ACTIONS_BEFORE_HELP = 16


class Tip(NamedTuple):
    name: str  # as the profile stores it
    is_due: bool
    words: str


def tap_tips(session: Session, events: Sequence[Event]) -> list[Tip]:
    first = events[0] if events else None
    by_hand = isinstance(first, Moved) and first.cause is Cause.HAND
    return [
        Tip("tap", isinstance(first, Dealt), "Tap a card to send it to its best place, or drag it"),
        Tip("again", by_hand and session.has_next_place, "Tap that card again for its next place"),
    ]


def help_tip(session: Session) -> Tip:
    is_due = len(session.actions) == _ACTIONS_BEFORE_HELP
    return Tip("help", is_due, "Stuck? Hint suggests a move, and Undo goes back for free")
