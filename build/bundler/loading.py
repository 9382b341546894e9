"""What the page shows before any runtime is fetched. It is all put in the page, so it needs no request."""

import base64
import re
from pathlib import Path

from bundler.files import BUILD
from bundler.languages import page_words
from bundler.page_words import PAGE_WORDS

_LOADING = BUILD / "templates/loading"
_MEDIA_TYPES = {".png": "image/png", ".webp": "image/webp", ".woff2": "font/woff2"}
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_COMMENT = re.compile(r"^ *(//.*|/\*\*(?s:.*?)\*/)\n", re.MULTILINE)


def parts() -> dict[str, str]:
    """For the placeholders of index.html."""
    return PAGE_WORDS | {
        "words": page_words(),
        "style": _style(_LOADING / "themes.css") + _style(_LOADING.parent / "page.css"),
        "art": _style(_LOADING / "art.css"),
        "early": _script(_LOADING / "early-picture.js"),
    }


def _style(sheet: Path) -> str:
    style = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r"url\((.+?)\)", lambda found: f"url({_data_url(sheet.parent / found[1])})", style)


def _data_url(path: Path) -> str:
    return f"data:{_MEDIA_TYPES[path.suffix]};base64,{base64.b64encode(path.read_bytes()).decode()}"


def _script(entry: Path) -> str:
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
