"""How to play: each game's manual, a chapter at a time."""

from game.engine.games import GAMES, families, family_of
from game.engine.rules import Rules
from game.ui.scenes.manual.pictures import paint_picture
from game.ui.services.manual import Heading, Picture, chapters
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell


class HowToPlay(Page):
    title = "How to play"
    widest = 510

    def __init__(self, shell: Shell, rules: Rules) -> None:
        super().__init__(shell)
        self._rules = family_of(rules)[0]
        self._chapter = next(iter(chapters(self._rules)))

    def fill(self, flow: Flow) -> None:
        games, book = {family[0].name: family[0].family for family in families()}, chapters(self._rules)
        titles = {chapter_id: chapter.title for chapter_id, chapter in book.items()}
        flow.split(
            lambda half: half.options("game", games, self._rules.name, self._choose_game, padding=15),
            lambda half: half.options("chapter", titles, self._chapter, self._choose_chapter),
            least=690,
            share=0.57,
        )
        for block in book[self._chapter].blocks:
            if isinstance(block, Heading):
                flow.heading(block.words)
            elif isinstance(block, Picture):
                paint_picture(flow, block)
            else:
                flow.text(block)

    def _choose_game(self, name: str) -> None:
        self._rules = GAMES[name]

    def _choose_chapter(self, chapter_id: str) -> None:
        self._chapter = chapter_id
