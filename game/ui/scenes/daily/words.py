"""What is said of a daily result."""

from datetime import date

from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.dailies import DailyResult
from game.ui.toolkit import formats, joined


def streak_figure(streak: int) -> tuple[str, str]:
    return say("Streak"), say_counted("{count:,} day", "{count:,} days", streak)


def streak_badge(streak: int) -> str:
    return say_counted("{count:,}-day streak", "{count:,}-day streak", streak)


def line_to_share(site: str, rules: Rules, day: date, result: DailyResult, streak: int) -> str:
    """It names no deal, card or move."""
    facts = {
        "site": site,
        "day": formats.short_day_and_year(day),
        "game": rules.title,
        "time": formats.clock(result.seconds),
    }
    if result.standing == "rescued":
        line = say("{site} daily, {day}: {game} won in {time}, with Rescue.", **facts)
    else:
        line = say("{site} daily, {day}: {game} won in {time}.", **facts)
    if streak < 2:
        return line
    return joined.sentences(line, say_counted("{count:,} day in a row.", "{count:,} days in a row.", streak))
