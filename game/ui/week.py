"""The day on which the player's region begins its week."""

import json
import re
from collections.abc import Sequence

from game.resources import asset

# "en-US", "es_MX.UTF-8", "zh-Hant-TW". A number, as in "es-419", names many countries, which differ.
_LOCALE = re.compile(
    r"(?P<language>[a-z]*)(?:[-_][a-z]{4})?(?:[-_](?P<region>[a-z]{2})(?![a-z0-9]))?", re.IGNORECASE
)


def first_weekday(system_languages: Sequence[str], time_locale: str = "") -> int | None:
    """0 for Monday; None if the system names no region.

    Only the best liked language tells it: a browser in Germany may list "de", and then "en-US".
    """
    dates, *liked = filter(None, map(_LOCALE.match, (time_locale, *system_languages)))
    regions = (
        dates["region"],
        *(each["region"] for each in liked if each["language"] == liked[0]["language"]),
    )
    if not (region := next(filter(None, regions), None)):
        return None
    # `python -m tools.translations` writes it.
    days = json.loads(asset("languages/weekdays.json").read_bytes())
    return int(next((day for day in days if region.upper() in days[day].split()), 0))
