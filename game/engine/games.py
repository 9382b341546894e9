"""The registry of games."""

import re

from game.engine.easthaven import Easthaven
from game.engine.errors import BadInput, quoted
from game.engine.klondike import Klondike
from game.engine.phrases import say
from game.engine.rules import Rules
from game.engine.vegas import Vegas
from game.engine.westcliff import Westcliff, WestcliffStrict

GAMES: dict[str, Rules] = {
    rules.name: rules
    for rules in (
        # Translators: a variant, in which the stock turns one card at a time. It stands on a small button.
        Klondike("klondike1", say("Draw 1"), draw=1),
        Klondike("klondike3", say("Draw 3"), draw=3),
        WestcliffStrict("westcliff-strict"),
        Westcliff("westcliff"),
        Easthaven("easthaven"),
        Vegas("vegas1", say("Draw 1"), draw=1, most_redeals=0),
        Vegas("vegas3", say("Draw 3"), draw=3, most_redeals=2),
    )
}
DAILY_GAMES = {name: GAMES[name] for name in ("klondike1", "klondike3", "westcliff-strict")}


def family_of(rules: Rules) -> list[Rules]:
    """The game and its variants."""
    return [each for each in GAMES.values() if each.family_id == rules.family_id]


def families() -> list[list[Rules]]:
    return list({rules.family_id: family_of(rules) for rules in GAMES.values()}.values())


def find_game(text: str) -> Rules | None:
    """By its name or title, whatever the case and separators: "Klondike 3", "Vegas, draw 1"."""
    for rules in GAMES.values():
        if len(text) <= 60 and _squeezed(text) in (_squeezed(rules.name), _squeezed(rules.title)):
            return rules
    return None


def parse_game(text: str) -> Rules:
    if rules := find_game(text):
        return rules
    raise BadInput(
        say(
            "There is no game called {text}: choose {games}",
            text=quoted(text.strip()),
            games=", ".join(GAMES),
        )
    )


def _squeezed(text: str) -> str:
    return re.sub(r"[\s_,()-]", "", text.lower())
