"""Whole sentences with named slots, which keep their template so that they can be translated."""

from collections.abc import Mapping
from functools import lru_cache


class Phrase(str):
    """English text, like any other string to a program. A slot may hold another phrase."""

    template: str
    plural: str  # the template for any count but one; "" if nothing is counted
    slots: Mapping[str, object]
    context = ""


def say(template: str, /, **slots: object) -> Phrase:
    return _phrase(template, template, "", slots) if slots else _without_slots(template)


def say_as(context: str, template: str, /, **slots: object) -> Phrase:
    """For words that have another meaning elsewhere, and for nouns that a translation may inflect.

    Such a noun's context is the name of the slots that it fills: "card", "stock".
    """
    phrase = _phrase(template, template, "", slots)
    phrase.context = context
    return phrase


def say_counted(one: str, other: str, count: int, /, **slots: object) -> Phrase:
    """The count fills the slot `count`."""
    return _phrase(one if count == 1 else other, one, other, {"count": count, **slots})


@lru_cache(maxsize=1024)
def _without_slots(template: str) -> Phrase:
    """Listing the legal moves meets the same few refusals hundreds of times."""
    return _phrase(template, template, "", {})


def _phrase(chosen: str, template: str, plural: str, slots: Mapping[str, object]) -> Phrase:
    phrase = Phrase(chosen.format_map(slots))
    phrase.template, phrase.plural, phrase.slots = template, plural, slots
    return phrase


NOTHING = _phrase("", "", "", {})
