"""Joins phrases so that they can still be translated, which `str.join` would end. Empty ones drop out."""

from collections.abc import Callable
from functools import reduce

from game.engine.phrases import say


def sentences(*parts: str) -> str:
    # Translators: two whole sentences, each with its full stop.
    return _joined(lambda first, second: say("{first} {second}", first=first, second=second), parts)


def with_stops(*parts: str) -> str:
    # Translators: two sentences for a screen reader. The first has no full stop of its own.
    return _joined(lambda first, second: say("{first}. {second}", first=first, second=second), parts)


def with_commas(*parts: str) -> str:
    # Translators: two items of a list.
    return _joined(lambda first, second: say("{first}, {second}", first=first, second=second), parts)


def with_semicolons(*parts: str) -> str:
    # Translators: two items of a list, which may hold commas.
    return _joined(lambda first, second: say("{first}; {second}", first=first, second=second), parts)


def with_dots(*parts: str) -> str:
    # Translators: two facts on one line: "Klondike · Easy".
    return _joined(lambda first, second: say("{first} · {second}", first=first, second=second), parts)


def _joined(pair: Callable[[str, str], str], parts: tuple[str, ...]) -> str:
    return reduce(pair, [part for part in parts if part] or [""])
