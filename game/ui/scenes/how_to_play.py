"""How to play: each game's manual, a chapter at a time."""

from typing import TYPE_CHECKING

from game.engine.games import GAMES, families, family_of
from game.engine.rules import Rules
from game.ui.flow import Flow
from game.ui.manual import Heading, Picture, chapters
from game.ui.scene import Page
from game.ui.table.pictures import paint_picture

if TYPE_CHECKING:
    from game.ui.app import App


class HowToPlay(Page):
    title = "How to play"
    widest = 510

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self._rules = family_of(rules)[0]
        self._chapter = next(iter(chapters(self._rules)))

    def fill(self, flow: Flow) -> None:
        games, book = {family[0].name: family[0].family for family in families()}, chapters(self._rules)
        flow.split(
            lambda half: half.options("", games, self._rules.name, self._choose_game),
            lambda half: half.options("", {name: name for name in book}, self._chapter, self._choose_chapter),
        )
        for block in book[self._chapter]:
            if isinstance(block, Heading):
                flow.heading(block.words)
            elif isinstance(block, Picture):
                paint_picture(flow, block)
            else:
                flow.text(block)

    def _choose_game(self, name: str) -> None:
        self._rules = GAMES[name]

    def _choose_chapter(self, name: str) -> None:
        self._chapter = name
