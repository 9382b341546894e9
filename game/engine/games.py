"""The registry of games."""

import re
from dataclasses import replace

from game.engine.deals import shuffled_as_microsoft
from game.engine.errors import BadInput, quoted
from game.engine.family import Family
from game.engine.mechanics import Mechanics
from game.engine.phrases import say, say_as, say_counted
from game.engine.rules import Rules
from game.engine.score import KLONDIKE_SCORE, SPIDER_SCORE, VEGAS_SCORE

DRAW_1 = Mechanics((1, 2, 3, 4, 5, 6, 7), gap="K", stock="redeals")
DRAW_3 = replace(DRAW_1, draw=3)
STRICT = Mechanics((3,) * 10, lift="whole build", goal="builds")
FREECELL = Mechanics(
    (7, 7, 7, 7, 6, 6, 6, 6),
    face_up=7,
    shuffle=shuffled_as_microsoft,
    stock="none",
    cells=4,
    comes_down=False,
)
SPIDER_1 = Mechanics(
    (6, 6, 6, 6, 5, 5, 5, 5, 5, 5),
    packs="S" * 8,
    build="any suit",
    lift="run of one suit",
    stock="full rows",
    goal="runs",
)
SPIDER_2 = replace(SPIDER_1, packs="HS" * 4)
SPIDER_4 = replace(SPIDER_1, packs="CDHS" * 2)

_SPIDER = Family("spider", say("Spider"))
_KLONDIKE = Family("klondike", say("Klondike"))
_VEGAS = Family("vegas", say("Vegas"))
_STRICT = Family(
    "westcliff-strict",
    say("Westcliff Strict"),
    # Translators: short for Westcliff Strict.
    short_name=say("Strict"),
    stock=say_as("stock", "deck"),
    waste=say_as("waste", "discard pile"),
    waste_cards=say_as("discards", "discards"),
    column=say_as("column", "pile"),
    has_columns=lambda game, count: say_counted(
        "{game} has {count} pile", "{game} has {count} piles", count, game=game
    ),
)
# Translators: a variant, in which the stock turns one card at a time. It stands on a small button.
_ONE, _THREE = say("Draw 1"), say("Draw 3")

GAMES: dict[str, Rules] = {
    rules.name: rules
    for rules in (
        Rules("klondike1", _KLONDIKE, DRAW_1, KLONDIKE_SCORE, _ONE),
        Rules("klondike3", _KLONDIKE, DRAW_3, KLONDIKE_SCORE, _THREE),
        Rules("westcliff-strict", _STRICT, STRICT, open_waste=True),
        Rules("westcliff", Family("westcliff", say("Westcliff")), Mechanics((3,) * 10), open_waste=True),
        Rules("easthaven", Family("easthaven", say("Easthaven")), Mechanics((3,) * 7, stock="rows")),
        Rules("vegas1", _VEGAS, replace(DRAW_1, most_redeals=0), VEGAS_SCORE, _ONE),
        Rules("vegas3", _VEGAS, replace(DRAW_3, most_redeals=2), VEGAS_SCORE, _THREE),
        Rules("freecell", Family("freecell", say("FreeCell")), FREECELL),
        # Translators: a variant of Spider. It stands on a small button.
        Rules("spider1", _SPIDER, SPIDER_1, SPIDER_SCORE, say("1 suit")),
        Rules("spider2", _SPIDER, SPIDER_2, SPIDER_SCORE, say("2 suits")),
        Rules("spider4", _SPIDER, SPIDER_4, SPIDER_SCORE, say("4 suits")),
    )
}
DAILY_GAMES = {name: GAMES[name] for name in ("klondike1", "klondike3", "westcliff-strict")}


def family_of(rules: Rules) -> list[Rules]:
    """The game and its variants."""
    return [each for each in GAMES.values() if each.family == rules.family]


def families() -> list[list[Rules]]:
    return list({rules.family.id: family_of(rules) for rules in GAMES.values()}.values())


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
