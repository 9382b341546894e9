"""Times, dates and shares, as a player reads them."""

from datetime import date
from math import ceil

from game.engine.phrases import say

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_SHORT_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_LEVELS = {"easy": "Easy", "medium": "Medium", "hard": "Hard"}
WEEKDAY_LETTERS = "MTWTFSS"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def points(score: int) -> str:
    """With a true minus sign, which screen readers speak."""
    return f"{score:,}".replace("-", "\u2212")


def day(when: date) -> str:
    return say("{day} {month}", day=when.day, month=_MONTHS[when.month - 1])


def short_day(when: date) -> str:
    return say("{day} {month}", day=when.day, month=_SHORT_MONTHS[when.month - 1])


def day_and_year(when: date) -> str:
    return say("{day} {month} {year}", day=when.day, month=_MONTHS[when.month - 1], year=when.year)


def short_day_and_year(when: date) -> str:
    return say("{day} {month} {year}", day=when.day, month=_SHORT_MONTHS[when.month - 1], year=when.year)


def short_month(when: date) -> str:
    return say("{month} {year}", month=_SHORT_MONTHS[when.month - 1], year=when.year)


def month(when: date) -> str:
    return say("{month} {year}", month=_MONTHS[when.month - 1], year=when.year)


def wait(seconds: float) -> str:
    """To the next whole minute."""
    hours, minutes = divmod(max(ceil(seconds / 60), 1), 60)
    if not hours:
        return say("{minutes} min", minutes=minutes)
    return say("{hours} h {minutes} min", hours=hours, minutes=minutes)


def level(name: str) -> str:
    """Empty for a deal that has none."""
    return _LEVELS.get(name, "")


def percent(part: int, whole: int) -> str:
    """To the nearest, but 0% and 100% only for none and all."""
    nearest = (200 * part + whole) // (2 * whole)
    return say("{percent}%", percent=min(max(nearest, 1), 99) if 0 < part < whole else nearest)
