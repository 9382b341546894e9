"""`daily`: a day's three deals."""

import json
import re
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from datetime import date, timedelta

from game.engine.errors import BadInput, quoted
from game.engine.games import DAILY_GAMES
from game.player.daily_deals import daily_deal

# The year comes first, since 01/02/2026 is two different days.
_DATE = re.compile(r"(\d{4})[-/.\u2010-\u2015](\d\d?)[-/.\u2010-\u2015](\d\d?)|(\d{4})(\d\d)(\d\d)")
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("date", metavar="YYYY-MM-DD", nargs="?", default="today", help="default: today")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(options: Namespace) -> None:
    day = parse_date(options.date)
    for rules in DAILY_GAMES.values():
        deal = daily_deal(rules, day)
        record = {"game": rules.name, "deal": deal, "date": day.isoformat()}
        print(json.dumps(record) if options.json else f"{day}  {rules.title}, deal {deal}")


def parse_date(text: str) -> date:
    tidy = text.strip().lower()
    if tidy in _DAYS_FROM_TODAY:
        return date.today() + timedelta(_DAYS_FROM_TODAY[tidy])
    if match := _DATE.fullmatch(tidy):
        with suppress(ValueError):
            return date(*(int(part) for part in match.groups() if part))
        raise BadInput(f"The calendar has no {tidy}: write the year, the month, then the day")
    raise BadInput(f"A date is written YYYY-MM-DD, such as 2026-03-31, not {quoted(text)}")
