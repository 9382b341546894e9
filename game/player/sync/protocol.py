"""What the devices and the server agree on: the form of secrets and codes, and the limits of a request."""

import re
from typing import Literal, NamedTuple

from game.engine.errors import BadInput
from game.engine.links import field_in
from game.engine.phrases import say

SECRET_BYTES = 16
SECRET_PATTERN = "^[0-9a-f]{32}$"
# With no vowel a code spells no word, and with no digit none is mistaken for a letter.
CODE_LETTERS, CODE_LENGTH, CODE_SECONDS = "BCDFGHJKLMNPQRSTVWXZ", 12, 600
CODE_USED = "used"  # in place of an open code's tag

NAME_PATTERN = "^[A-Za-z0-9._-]{1,100}$"
LONGEST_ITEM = 100_000  # characters
PAGE_ITEMS, PAGE_CHARACTERS = 200, 300_000  # in one request, and in one answer


class Invitation(NamedTuple):
    """A way into a group. As a text, it is the part of a link after "#"."""

    kind: Literal["join", "recover"]
    key: str  # a code, or the group's secret

    def __str__(self) -> str:
        return f"{self.kind}={self.key}"


def parse_invitation(text: str) -> Invitation:
    """A code as people type it, or a whole link. Raises BadInput."""
    return invitation_in(text.partition("#")[2] or text) or Invitation("join", parse_code(text))


def invitation_in(fragment: str) -> Invitation | None:
    """None if the link is about something else. Raises BadInput if it is broken."""
    if (code := field_in(fragment, "join")) is not None:
        return Invitation("join", parse_code(code))
    if (secret := field_in(fragment, "recover")) is None:
        return None
    if not re.fullmatch(SECRET_PATTERN, secret := _bare(secret).lower()):
        raise BadInput(say("The recovery link is incomplete"))
    return Invitation("recover", secret)


def parse_code(text: str) -> str:
    """Raises BadInput."""
    code = _bare(text).upper()
    if len(code) != CODE_LENGTH or set(code) - set(CODE_LETTERS):
        raise BadInput(say("A code has twelve letters, with no vowels or digits"))
    return code


def format_code(code: str) -> str:
    return "-".join(re.findall(".{1,4}", code))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)
