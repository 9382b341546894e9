"""Times, dates, counts and games in a player's words."""

from datetime import date

from game.engine.rules import Rules
from game.player.saves import Game

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def day(when: date) -> str:
    return f"{when.day} {MONTHS[when.month - 1]}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(part: int, whole: int) -> str:
    """To the nearest, but 0% and 100% only for none and all."""
    nearest = (200 * part + whole) // (2 * whole)
    return f"{min(max(nearest, 1), 99) if 0 < part < whole else nearest}%"


def short_title(rules: Rules) -> str:
    return rules.variant or rules.family.split()[0]


def deal_label(game: Game) -> str:
    """A daily deal's number stays hidden until it is won."""
    if game.day and not game.session.won:
        return f"{game.day.day} {MONTHS[game.day.month - 1][:3]}"
    return f"#{game.session.deal}"
