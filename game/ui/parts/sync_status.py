"""When sync last worked, in plain words."""

from datetime import date

from game.engine.phrases import say
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit import formats, joined

_MINUTE, _DAY = 60, 86_400


def sync_status(sync: SyncRunner, now: float) -> str:
    """Of a device on which it is on."""
    worked_at = state.worked_at if (state := sync.client.state) else 0
    if not worked_at:
        when: str = say("The first sync is not finished yet.")
    elif abs(now - worked_at) < _MINUTE:
        when = say("Last synced just now.")
    elif 0 < now - worked_at < _DAY:
        when = say("Last synced {time} ago.", time=formats.wait((now - worked_at) // _MINUTE * _MINUTE))
    else:
        when = say("Last synced on {date}.", date=formats.day_and_year(date.fromtimestamp(worked_at)))
    if sync.failure:
        return joined.sentences(when, say("The latest try failed."), say("{cause}.", cause=sync.failure))
    return when
