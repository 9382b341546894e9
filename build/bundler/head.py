"""The owner's own HTML, for the head of every page."""

import re
from html.parser import HTMLParser
from pathlib import Path

from bundler.files import Files
from game.engine.errors import BadInput, quoted

_LARGEST_FILE = 500_000
_OF_A_WHOLE_PAGE = ("html", "head", "body")
# Left open, any of these would take the rest of the page for its content.
_MUST_CLOSE = ("script", "style", "title", "noscript", "template", "textarea", "iframe")
_END = "end-of-file"  # a tag put after the text, which is seen only if nothing was left open


def read_head(path: Path) -> str:
    """As it is written, once it is known not to break the page."""
    name = quoted(path.name, 80)
    if not path.is_file():
        raise BadInput(
            f"there is no file {quoted(str(path), 200)}. Give its path from the folder of this file"
        )
    if path.stat().st_size > _LARGEST_FILE:
        raise BadInput(
            f"{name} is larger than {_LARGEST_FILE // 1000} kB. Load long scripts with <script src>"
        )
    try:
        text = path.read_bytes().decode("utf-8-sig")
        _Checker().check(text)
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not saved as UTF-8. Save it again with that encoding") from None
    except BadInput as error:
        raise BadInput(f"{name}, {error}") from None
    return text


def with_head(files: Files, head: str) -> Files:
    """It goes last in each head, so that the page's encoding and first picture never wait for it."""
    ending = f"{head}\n</head>".encode() if head else b"</head>"
    return {
        name: data.replace(b"</head>", ending, 1) if name.endswith(".html") else data
        for name, data in files.items()
    }


class _Checker(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._open: list[tuple[str, int]] = []  # each tag with its line
        self._has_ended = False

    def check(self, text: str) -> None:
        self.feed(f"{text}<{_END}>")
        for tag, line in self._open:
            if tag in _MUST_CLOSE:
                raise BadInput(f"line {line}: <{tag}> is never closed. Add </{tag}>")
        if not self._has_ended:
            raise self._mistake("a tag, a quotation or a comment is never closed. Add its ending")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _OF_A_WHOLE_PAGE:
            raise self._mistake(f"<{tag}> belongs to a whole page. Keep only what goes inside <head>")
        if tag == "base":
            raise self._mistake("<base> would hide the game's own files from it. Take it out")
        for name, value in attrs:
            if re.match("[\u201c\u201d\u201e\u2018\u2019]", value or "") and name in ("src", "href"):
                raise self._mistake(f'{name} has curly quotes. Write it in "straight quotes"')
        if tag == _END:
            self._has_ended = True
        elif tag not in ("meta", "link"):
            self._open.append((tag, self.getpos()[0]))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _MUST_CLOSE:  # a browser takes <script /> for <script>
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if places := [place for place, (name, _) in enumerate(self._open) if name == tag]:
            del self._open[places[-1] :]

    def handle_data(self, data: str) -> None:
        if not self._open and (words := data.strip()):
            line = self.getpos()[0] + data[: data.index(words)].count("\n")
            raise BadInput(
                f"line {line}: {quoted(words, 30)} is outside any tag, and would show on the page. "
                "Put code between <script> and </script>, and save the file as plain text"
            )

    def _mistake(self, words: str) -> BadInput:
        return BadInput(f"line {self.getpos()[0]}: {words}")
