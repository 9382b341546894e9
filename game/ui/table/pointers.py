"""A few words for a first-time player, each at the moment it helps, and once only."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.events import Cause, Dealt, Event, Moved

if TYPE_CHECKING:
    from game.ui.scenes.table import Table


def point_out(table: "Table", events: Sequence[Event]) -> None:
    session, first = table.session, events[0] if events else None
    by_hand = isinstance(first, Moved) and first.cause is Cause.HAND
    pointers = (
        ("tap", isinstance(first, Dealt), "Tap a card to send it to its best place, or drag it"),
        ("again", by_hand and session.has_next_place, "Tap that card again for its next place"),
        (
            "viewer",
            table.furniture.viewer and len(session.position.waste) > table.plan.fan,
            "The eye shows all of the discards",
        ),
        ("help", len(session.actions) == 16, "Stuck? Hint suggests a move, and Undo goes back for free"),
    )
    for name, is_time, words in pointers:
        if is_time and table.app.player.first_time(name):
            table.app.notices.remark(words)
            return
