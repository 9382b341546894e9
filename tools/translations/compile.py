"""Turns translations into what the game reads with the standard library alone."""

import io
import json
import pickle
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path

from babel import Locale, dates, localedata, numbers
from babel.core import get_global, parse_locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from fontTools.ttLib import TTFont

from game.player.languages import Language
from game.resources import asset
from game.ui.translator import Conventions
from tools.translations.check import texts_of

_SKELETONS = {
    "day": "MMMMd",
    "short_day": "MMMd",
    "day_and_year": "yMMMMd",
    "short_day_and_year": "yMMMd",
    "month": "yMMMM",
    "short_month": "yMMM",
}
_YEAR, _DAY = 2345, 28  # stand-ins that are in no month's number


def compiled(catalogs: Iterable[Catalog]) -> dict[str, bytes]:
    """The files of `assets/languages`, by name."""
    files, languages = {}, [Language("en", "English", "")]
    for catalog in catalogs:
        language = describe(catalog)
        languages.append(language)
        messages = io.BytesIO()
        write_mo(messages, catalog)
        files[f"{language.code}.mo"] = messages.getvalue()
        files[f"{language.code}.json"] = _json(conventions_of(locale_of(catalog))._asdict())
    index = [each._asdict() for each in languages]
    return files | {"index.json": _json(index), "weekdays.json": _json(_first_weekdays())}


def _first_weekdays() -> dict[int, str]:
    """The regions that do not begin the week on Monday, by the day that they do: {6: "AG AS BD ..."}."""
    regions = defaultdict[int, set[str]](set)
    for name in localedata.locale_identifiers():
        if region := parse_locale(name)[1]:
            # Each file alone: through `Locale`, Angola would inherit Portugal's Sunday.
            own = pickle.loads(Path(localedata.resolve_locale_filename(name)).read_bytes())
            if day := own["week_data"].get("first_day"):
                regions[day].add(region)
    return {day: " ".join(sorted(regions[day])) for day in sorted(regions)}


def locale_of(catalog: Catalog) -> Locale:
    return Locale.parse(catalog.locale_identifier)


def describe(catalog: Catalog) -> Language:
    """It takes the smallest fonts that have all of its letters, or else those that lack the fewest."""
    smallest_first = sorted(asset("fonts").glob("*/body.ttf"), key=lambda path: path.stat().st_size)
    folders = ["", *(path.parent.name for path in smallest_first)]
    letters, locale = letters_of(catalog), locale_of(catalog)
    fonts = min(folders, key=lambda folder: len(letters - letters_in(folder)))
    return Language(str(locale).replace("_", "-"), _name(locale), fonts)


def letters_of(catalog: Catalog) -> set[str]:
    """All that the game may draw in that language."""
    locale = locale_of(catalog)
    texts = [_name(locale), json.dumps(conventions_of(locale), ensure_ascii=False)]
    texts += (text for message in catalog if message.id for text in texts_of(message))
    return set(filter(str.isprintable, "".join(texts)))


@cache
def letters_in(folder: str) -> set[str]:
    """Those that all three faces have."""
    faces = (TTFont(asset("fonts") / folder / f"{face}.ttf") for face in ("body", "bold", "title"))
    return set.intersection(*(set(map(chr, font.getBestCmap())) for font in faces))


def conventions_of(locale: Locale) -> Conventions:
    """From the Unicode CLDR, which Babel carries."""

    def template(skeleton: str, month: int) -> str:
        pattern = locale.datetime_skeletons.get(skeleton) or locale.date_formats["long"]
        words = dates.format_date(date(_YEAR, month, _DAY), pattern, locale)
        return words.replace(str(_YEAR), "{year}").replace(str(_DAY), "{day}")

    letters = dates.get_day_names("narrow", "stand-alone", locale)
    return Conventions(
        {
            style: [template(skeleton, month) for month in range(1, 13)]
            for style, skeleton in _SKELETONS.items()
        },
        [letters[weekday] for weekday in range(7)],
        _with_country(locale).first_week_day,
        numbers.get_group_symbol(locale),
        numbers.format_percent(_DAY / 100, locale=locale).replace(str(_DAY), "{percent}"),
    )


def _with_country(locale: Locale) -> Locale:
    """Its likeliest, if it names none: the week begins by country, and not by language."""
    return locale if locale.territory else Locale.parse(get_global("likely_subtags")[locale.language])


def _name(locale: Locale) -> str:
    name = locale.get_display_name() or str(locale)
    return name[0].upper() + name[1:]


def _json(data: object) -> bytes:
    return f"{json.dumps(data, ensure_ascii=False, indent=1)}\n".encode()
