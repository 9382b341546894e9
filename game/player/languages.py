"""The languages on offer, and how a wish for one is matched."""

import json
import re
from collections.abc import Collection
from typing import NamedTuple

from game.engine.errors import BadInput, quoted
from game.engine.phrases import say
from game.resources import asset


class Language(NamedTuple):
    code: str  # as in HTML: "pt-BR"
    name: str  # its own
    fonts: str  # a folder of `assets/fonts`, for a script that the usual ones lack


# English first. `python -m tools.translations` writes the list.
LANGUAGES = {
    each["code"]: Language(**each) for each in json.loads(asset("languages/index.json").read_bytes())
}


def find_language(text: str, codes: Collection[str] = LANGUAGES) -> Language | None:
    """By its name, its code, or the code of a relative: "Deutsch", "ES", "pt-PT", "de_AT.UTF-8".

    build/common/find-language.js does the same for the pages.
    """
    wish = re.split(r"[.@]", text[:60].strip().lower())[0].replace("_", "-")
    offered = [LANGUAGES[code] for code in codes]
    exact = (each for each in offered if wish in (each.code.lower(), each.name.lower()))
    related = (each for each in offered if each.code.split("-")[0] == wish.split("-")[0])
    return next(exact, None) or next(related, None)


def parse_language(text: str, codes: Collection[str] = LANGUAGES) -> Language:
    if language := find_language(text, codes):
        return language
    raise BadInput(
        say(
            "There is no translation for {text}: choose {codes}",
            text=quoted(text.strip()),
            codes=", ".join(codes),
        )
    )
