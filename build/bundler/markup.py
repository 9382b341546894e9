"""Puts text into pages, where it stays text, and makes one script of several modules."""

import html
import json
import re
from pathlib import Path

import jinja2

from bundler.files import BUILD

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_COMMENT = re.compile(r"^ *(//.*|/\*\*(?s:.*?)\*/)\n", re.MULTILINE)
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(BUILD / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def rendered(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def inert(markup: str) -> str:
    """For index.html, in which pygbag later fills "{{" and the build "$"."""
    return markup.replace("$", "&#36;").replace("{", "&#123;")


def as_html(text: str) -> str:
    return inert(html.escape(text))


def as_json(data: object, is_ascii: bool = False) -> str:
    """Safe in a script element, and as `inert`. None of these can stand outside a string."""
    text = json.dumps(data, ensure_ascii=is_ascii, separators=(",", ":"))
    return re.sub(r"[<$]|\{(?=\{)", lambda found: f"\\u{ord(found[0]):04x}", text)


def one_script(entry: Path) -> str:
    """A module and all that it imports, in one scope. As modules, they would wait for the whole page."""
    modules: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text(encoding="utf-8")
        for name in _IMPORT.findall(source):
            add((path.parent / name).resolve())
        code = _COMMENT.sub("", _IMPORT.sub("", source))
        modules.setdefault(path, re.sub(r"^export ", "", code, flags=re.MULTILINE))

    add(entry)
    return '"use strict";\n{' + "".join(modules.values()) + "}"
