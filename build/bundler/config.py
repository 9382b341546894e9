"""Reads an owner's `site.toml`. Whatever is wrong with it gets one line that names the key and the mend."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from PIL import Image, ImageColor

from bundler.files import BuildError
from bundler.head import read_head
from bundler.logo import read_logo
from game.engine.errors import BadInput, quoted
from game.engine.games import parse_game
from game.host.address import parse_server
from game.host.errors import HostError
from game.host.site import Site
from game.player.languages import parse_language
from game.player.level_deals import LEVELS
from game.player.milestones import REWARDS
from game.player.settings import Settings
from game.ui.render.art.cards import BACKS, CLASSIC, LARGE_PRINT
from game.ui.render.art.themes import THEMES

T = TypeVar("T")
_LARGEST_FILE, _LONGEST_NAME = 100_000, 60
_KINDS = {
    str: "a text in quotes",
    bool: "true or false, without quotes",
    list: "a list in [brackets]",
    dict: "a table, which begins with a [settings] line",
}
_HEAD_IS_A_FILE = 'Save the HTML in a file beside this one, and write head = "head.html"'
_CHOICES = {
    "table": [name for name in THEMES if name not in REWARDS],
    "back": [name for name in BACKS if name not in REWARDS],
    "faces": ["automatic", CLASSIC, LARGE_PRINT],
    "level": ["any", *LEVELS],
    "speed": ["slow", "normal", "fast", "off"],
}


class Config(NamedTuple):
    site: Site = Site()
    url: str = ""  # with its closing slash
    logo: Image.Image | None = None
    head: str = ""  # the owner's HTML
    google_ads_client: str = ""


def read_config(path: Path) -> Config:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise BadInput(f"it is larger than {_LARGEST_FILE // 1000} kB. Is it the right file?")
        return _config(_parsed(path.read_text(encoding="utf-8-sig")), path.parent)
    except UnicodeDecodeError:
        raise BuildError(f"{path.name}: it is not saved as UTF-8. Save it again with that encoding") from None
    except BadInput as error:
        raise BuildError(f"{path.name}: {error}") from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines, place = text.split("\n"), re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1 if place else -1]
        raise BadInput(f"{error}: {quoted(line.strip(), 60)}. {_advice(str(error), line)}") from None


def _advice(error: str, line: str) -> str:
    """For a line that is not TOML."""
    if re.match("Cannot (overwrite|declare)", error):
        return "It is there twice: take one out."
    if re.match(r"(?i)\s*head\b.*<", line):
        return _HEAD_IS_A_FILE
    if "\u00a0" in line:
        return "It has a no-break space, as text from a web page may. Type its spaces again."
    if error.startswith(("Invalid statement", "Expected '='")):
        return "Write each setting as key = value, and begin any other line with #."
    return 'Write a text in "straight quotes", a path with /, and true or false in small letters.'


def _config(table: dict[str, Any], folder: Path) -> Config:
    readers: dict[str, Callable[[Any], Any]] = {
        "name": _name,
        "url": _url,
        "logo": lambda name: read_logo(_path(folder, name)),
        "felt": _colour,
        "accent": _colour,
        "games": lambda names: _each(names, lambda name: parse_game(name).name),
        "languages": lambda codes: _each(codes, lambda code: parse_language(code).code),
        "ads": lambda value: _of(bool, value),
        "head": lambda name: _head(folder, name),
        "google_ads_client": _google_ads_client,
        "privacy_url": _privacy_url,
        "settings": lambda settings: _settings(settings, outer_keys=readers),
    }
    if stray := set(map(_key, table)) & asdict(Settings()).keys():
        raise BadInput(f"{min(stray)} belongs under a [settings] line")
    found = _read(table, readers)
    url, logo, settings = found.pop("url", ""), found.pop("logo", None), found.pop("settings", {})
    head, client = found.pop("head", ""), found.pop("google_ads_client", "")
    site = Site(game_names=found.pop("games", ()), **found)
    site = site._replace(
        table=settings.pop("table", ""), language=settings.pop("language", ""), settings=settings
    )
    if site.language and site.language not in site.languages:
        raise BadInput(
            f"settings: language: {site.language} is not among the site's languages. Add it to them"
        )
    return Config(site, url, logo, head, client)


def _read(table: dict[str, Any], readers: dict[str, Callable[[Any], Any]]) -> dict[str, Any]:
    found = {}
    for typed, value in table.items():
        if (key := _key(typed)) not in readers:
            raise BadInput(f"there is no key {quoted(typed, 40)}: {_instead(key, readers)}")
        if key in found:
            raise BadInput(f"{key} is there twice: take one out")
        try:
            found[key] = readers[key](value)
        except BadInput as error:
            raise BadInput(f"{key}: {error}") from None
    return found


def _settings(table: object, outer_keys: Collection[str]) -> dict[str, Any]:
    switches = [name for name, default in asdict(Settings()).items() if isinstance(default, bool)]
    readers: dict[str, Callable[[Any], Any]] = dict.fromkeys(switches, lambda value: _of(bool, value))
    readers |= {key: _one_of(choices) for key, choices in _CHOICES.items()}
    readers["language"] = lambda code: parse_language(_of(str, code)).code
    if stray := set(map(_key, _of(dict, table))) & set(outer_keys):
        raise BadInput(f"{min(stray)} belongs above the [settings] line")
    return _read(_of(dict, table), readers)


def _one_of(choices: list[str]) -> Callable[[object], str]:
    def read(value: object) -> str:
        if (choice := _plain(_of(str, value))) not in choices:
            raise BadInput(f"there is no {quoted(choice)}: {_instead(choice, choices)}")
        return "" if choice == "automatic" else choice

    return read


def _name(value: object) -> str:
    name = " ".join(unicodedata.normalize("NFC", _of(str, value)).split())
    if not 0 < len(name) <= _LONGEST_NAME or min(name) < " ":
        raise BadInput(f"it takes 1 to {_LONGEST_NAME} printable characters. Change it, or take the line out")
    return name


def _url(value: object) -> str:
    try:
        return (address := parse_server(_of(str, value))) and f"{address}/"
    except HostError:
        raise BadInput(
            f"{quoted(str(value), 80)} is not an address such as https://example.org/cards/"
        ) from None


def _path(folder: Path, value: object) -> Path:
    if not (name := _of(str, value).strip()):
        raise BadInput("it is empty. Name a file, or take the line out")
    return folder / os.path.expanduser(name.replace("\\", "/"))


def _head(folder: Path, value: object) -> str:
    if "<" in _of(str, value):
        raise BadInput(f"it takes the name of a file. {_HEAD_IS_A_FILE}")
    return read_head(_path(folder, value))


def _google_ads_client(value: object) -> str:
    """AdSense shows it as "pub-..." in one place, and as "ca-pub-..." in another."""
    if found := re.fullmatch(r"(?:(?:ca-)?pub-)?([0-9]{16})", _plain(str(value))):
        return f"ca-pub-{found[1]}"
    raise BadInput(
        f"{quoted(str(value), 40)} is not an AdSense publisher ID. "
        'Copy yours, with its 16 digits, as in "ca-pub-1234567890123456"'
    )


def _privacy_url(value: object) -> str:
    """Whole, since pages at every depth link to it. Without a slash, "privacy.html" could pass for a host."""
    address = _of(str, value).strip()
    if re.match(r"[\w-]+(\.[\w-]+)+/", address):
        address = f"https://{address}"
    with suppress(ValueError):
        if (
            re.fullmatch(r"(?i)https?://\S+", address)
            and address.isprintable()
            and urlsplit(address).hostname
        ):
            return address
    raise BadInput(
        f'{quoted(address, 80)} is not a whole address. Write one such as "https://example.org/privacy"'
    )


def _colour(value: object) -> str:
    typed = _of(str, value).strip()
    for text in (typed, f"#{typed}"):
        try:
            red, green, blue, *alpha = ImageColor.getrgb(text)
            if alpha in ([], [255]):
                return f"#{bytes((red, green, blue)).hex()}"
        except ValueError:
            continue
    raise BadInput(f'{quoted(typed)} is not a solid colour such as "#b45309"')


def _each(values: object, read: Callable[[str], str]) -> tuple[str, ...]:
    texts = values.split(",") if isinstance(values, str) else _of(list, values)
    if not texts:
        raise BadInput("name at least one, or take the line out to have them all")
    return tuple(dict.fromkeys(read(_of(str, text)) for text in texts))


def _of(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise BadInput(f"it takes {_KINDS[kind]}, not {quoted(str(value))}")
    return value


def _key(typed: str) -> str:
    return _plain(typed).replace("-", "_").replace(" ", "_")


def _plain(text: str) -> str:
    return text.strip().lower()


def _instead(typed: str, known: Collection[str]) -> str:
    close = get_close_matches(typed, known, 1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"
