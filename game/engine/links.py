"""The part of a link after "#": "game=klondike3&deal=42&moves=D,6D-1"."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from game.engine.deals import parse_deal
from game.engine.errors import BadInput
from game.engine.games import parse_game
from game.engine.moves import Move, format_moves, parse_moves
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules

LONGEST_LINK = 16_000

_LONGEST_ENCODED = 5 * LONGEST_LINK
_SEPARATOR = re.compile(r"&(?:amp;|#0*38;|#x0*26;)*|\?", re.IGNORECASE)
_TO_LAST_LETTER_OR_DIGIT = re.compile(r".*[^\W_]", re.DOTALL)


class Link(NamedTuple):
    rules: Rules
    deal: int | None = None  # None: whichever game of that kind the player has going
    moves: tuple[Move, ...] = ()

    def __str__(self) -> str:
        deal = f"&deal={self.deal}" if self.deal else ""
        moves = f"&moves={format_moves(self.moves, ',')}" if self.moves else ""
        return f"game={self.rules.name}{deal}{moves}"


def parse_link(fragment: str) -> Link | None:
    """None if the fragment is about something else. Raises BadInput if it is ours, and broken."""
    if len(fragment) > _LONGEST_ENCODED or len(text := _decoded(fragment)) > LONGEST_LINK:
        raise BadInput(
            say_counted(
                "A link can be at most {count} character long",
                "A link can be at most {count} characters long",
                LONGEST_LINK,
            )
        )
    fields = _fields(text)
    if not fields.keys() & {"game", "deal", "moves"}:
        return None
    if "game" not in fields:
        raise BadInput(say("It names no game"))
    rules = parse_game(fields["game"])
    moves = parse_moves(fields.get("moves", ""))
    if "deal" not in fields:
        if moves:
            raise BadInput(say("It has moves, but names no deal"))
        return Link(rules)
    deal = parse_deal(fields["deal"])
    rules.replay(rules.deal(deal), moves)
    return Link(rules, deal, moves)


def race(link: Link, seconds: float) -> str:
    """The fragment that invites a friend to beat that time."""
    return f"{link}&beat={int(seconds)}"


def time_in(fragment: str) -> int:
    """The seconds to beat; 0 if there are none, or they cannot be read."""
    seconds = (field_in(fragment, "beat") or "").strip()
    return int(seconds) if re.fullmatch("[0-9]{1,5}", seconds) else 0


def field_in(fragment: str, name: str) -> str | None:
    """One that is not about the game, such as `lang`. build/common/link-fields.js does the same."""
    return _fields(_decoded(fragment[:_LONGEST_ENCODED])).get(name)


def _decoded(fragment: str) -> str:
    """Each app that passes a link on may encode all of it, "&" and "=" too."""
    return unquote_plus(unquote_plus(unquote_plus(fragment)))


def _fields(text: str) -> dict[str, str]:
    """Of two with one name the first counts, since an app adds its own at the end."""
    pairs = (part.partition("=") for part in reversed(_SEPARATOR.split(text.removeprefix("#"))))
    return {key.strip().lower(): _without_punctuation(value) for key, _, value in pairs}


def _without_punctuation(value: str) -> str:
    """That of the sentence in which the link stood. A bracket that the value opened is its own."""
    bare = match[0] if (match := _TO_LAST_LETTER_OR_DIGIT.match(value)) else ""
    return f"{bare})" if bare.rfind("(") > bare.rfind(")") else bare
