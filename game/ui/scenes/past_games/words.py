"""What is said of a past game."""

from datetime import date

from game.engine.phrases import say, say_counted
from game.player.past_games import PastGame
from game.ui.toolkit import formats

_LOSSES = {"luck": (say("Lost to bad luck"), "shuffle"), "mistake": (say("Lost by a mistake"), "lightbulb")}


def outcome(game: PastGame) -> tuple[str, str]:
    """The words, and an icon."""
    if not game.won:
        return _LOSSES.get(game.cause, (say("Given up"), "flag"))
    if game.rescued:
        return (say("Won on another try") if game.cause else say("Won with Rescue")), "trophy"
    return (say("Won without help"), "crown") if game.unaided else (say("Won"), "trophy")


def deal(game: PastGame) -> str:
    if game.slot.day:
        return say("Daily, {day}", day=formats.short_day(game.slot.day))
    return say("#{deal}", deal=game.deal)


def when(game: PastGame, today: date) -> str:
    if not game.ended:
        return ""
    if (days := (today - game.ended).days) in (0, 1):
        return say("Yesterday") if days else say("Today")
    is_recent = 0 < days < 300
    return formats.short_day(game.ended) if is_recent else formats.short_day_and_year(game.ended)


def length(game: PastGame) -> str:
    time = formats.clock(game.seconds)
    return say_counted("{time} · {count:,} move", "{time} · {count:,} moves", game.moves, time=time)
