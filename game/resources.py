"""Finds the assets, in a checkout, a wheel and the web build alike."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


@cache
def asset(name: str) -> Path:
    """The path of a file under `assets/`, such as "fonts/body.ttf"."""
    return _ASSETS / name
