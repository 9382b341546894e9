"""What a site's owner has chosen. The web build writes it from `site.toml`; elsewhere the defaults hold."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.games import DAILY_GAMES, GAMES
from game.engine.rules import Rules
from game.player.languages import LANGUAGES
from game.resources import asset


class Site(NamedTuple):
    name: str = "Pocket Solitaire"
    title: str = "Pocket Solitaire"  # the name, as far as `title_font` can draw it
    title_font: str = "title"
    logo: str = ""  # a picture among the assets
    felt: str = ""  # "#b45309"
    accent: str = ""
    game_names: tuple[str, ...] = ()  # none for all
    languages: tuple[str, ...] = tuple(LANGUAGES)  # the first is for a player who has none of them
    ads: bool = True  # whether an ad or a tip comes before a Rescue
    privacy_url: str = ""
    # Defaults. These two rank below what a link or a host page asks for, which a setting would not.
    table: str = ""
    language: str = ""
    settings: Mapping[str, Any] = {}

    @classmethod
    def load(cls) -> "Site":
        path = asset("site.json")
        return cls(**json.loads(path.read_bytes())) if path.exists() else cls()

    @property
    def games(self) -> list[Rules]:
        return [GAMES[name] for name in self.game_names or GAMES]

    @property
    def daily_games(self) -> list[Rules]:
        return list(filter(self.offers, DAILY_GAMES.values()))

    @property
    def has_every_daily(self) -> bool:
        return len(self.daily_games) == len(DAILY_GAMES)

    @property
    def families(self) -> list[list[Rules]]:
        return list({rules.family.id: self.family_of(rules) for rules in self.games}.values())

    def family_of(self, rules: Rules) -> list[Rules]:
        return [each for each in self.games if each.family.id == rules.family.id]

    def offers(self, rules: Rules) -> bool:
        return not self.game_names or rules.name in self.game_names
