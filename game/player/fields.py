"""Reads the fields of stored JSON, which may have been damaged in any way."""

from datetime import date
from typing import Any, TypeAlias, TypeVar

from game.engine.errors import BadInput

Data: TypeAlias = dict[str, Any]
T = TypeVar("T")

_LARGEST = 10**12


def field(data: object, name: str, kind: type[T]) -> T:
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise BadInput(f"{name} is missing or of the wrong type")
    return value


def amount(data: object, name: str) -> float:
    """A number that is finite and not negative."""
    value = data.get(name) if isinstance(data, dict) else None
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < _LARGEST:
        raise BadInput(f"{name} is not a number in range")
    return value


def count(data: object, name: str) -> int:
    amount(data, name)
    return field(data, name, int)


def integer(data: object, name: str) -> int:
    """A whole number that may be negative."""
    value = field(data, name, int)
    if abs(value) >= _LARGEST:
        raise BadInput(f"{name} is not a number in range")
    return value


def texts(data: object, name: str) -> list[str]:
    values = field(data, name, list)
    if not all(isinstance(value, str) for value in values):
        raise BadInput(f"{name} is not a list of texts")
    return values


def day(data: object, name: str) -> date:
    try:
        return date.fromisoformat(field(data, name, str))
    except ValueError:
        raise BadInput(f"{name} is not a date") from None
