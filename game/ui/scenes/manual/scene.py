"""How to play: each game's manual, a chapter at a time."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from game.engine.games import GAMES, families
from game.engine.phrases import say
from game.engine.rules import Rules
from game.ui.scenes.manual.pictures import paint_picture
from game.ui.services.manual import Block, Heading, Picture, chapters, place_of
from game.ui.services.screens import Screens
from game.ui.toolkit import widgets
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_SPREAD = 700  # from this width a line across the page would be too long to read, so there are two columns
_HEADING_LINES, _PICTURE_LINES = 2, 8  # about how many lines of text each is as tall as


class HowToPlay(Page):
    title = say("How to play")
    widest = 940

    def __init__(self, shell: Shell, screens: Screens, rules: Rules, habit: str = "") -> None:
        super().__init__(shell)
        self._screens = screens
        self._rules = shell.site.family_of(rules)[0]
        self._chapter, heading = place_of(rules, habit) if habit else (next(iter(chapters(self._rules))), "")
        found = (each for each in self.canvas.elements if each.role == "heading" and each.name == heading)
        if heading and (element := next(found, None)):
            self.scroll_by(element.box.y - self.scroll.window.y - 8)

    def fill(self, flow: Flow) -> None:
        site = self.shell.site
        games = {family[0].name: family[0].family.name for family in site.families}
        by_id = chapters(self._rules, site.has_every_daily)
        titles = {chapter_id: chapter.title for chapter_id, chapter in by_id.items()}

        def fill_games(part: Flow) -> None:
            part.options("game", games, self._rules.name, self._choose_game, padding=15)

        def fill_chapters(part: Flow) -> None:
            part.options("chapter", titles, self._chapter, self._choose_chapter)

        if len(games) > 1:
            flow.split(fill_games, fill_chapters, least=690, share=0.57)
        else:
            fill_chapters(flow)
        if self._rules in families()[0] and self._chapter == "rules":
            guide = Button("guide", say("Try a guided game"), self._open_guide, "play")
            width = min(flow.width, 380 * flow.canvas.text_scale)
            row = flow.take(widgets.pill_height(flow.canvas, width, guide), 2)
            widgets.pill(flow.canvas, row.narrowed(width), guide)
        blocks = by_id[self._chapter].blocks
        if flow.width < _SPREAD * flow.canvas.text_scale or flow.canvas.view.is_short:
            _fill_blocks(blocks, flow)
        else:
            fold = _fold(blocks, flow)
            left, right = (partial(_fill_blocks, part) for part in (blocks[:fold], blocks[fold:]))
            flow.take(0, 6)
            flow.columns((left, 0.5), (right, 0.5), gutter=40)

    def _open_guide(self) -> None:
        self.nav.push(self._screens.guide(lambda: None))

    def _choose_game(self, name: str) -> None:
        self._rules = GAMES[name]

    def _choose_chapter(self, chapter_id: str) -> None:
        self._chapter = chapter_id


def _fill_blocks(blocks: Sequence[Block], flow: Flow) -> None:
    for block in blocks:
        if isinstance(block, Heading):
            flow.heading(block.words)
        elif isinstance(block, Picture):
            paint_picture(flow, block)
        else:
            flow.text(block)


def _fold(blocks: Sequence[Block], flow: Flow) -> int:
    """Where the second column starts. A heading keeps its first paragraph, and a paragraph its picture."""

    def lines(block: Block) -> float:
        if isinstance(block, str):
            return len(flow.canvas.lines(block, 16, flow.width / 2)) + 0.5
        return _HEADING_LINES if isinstance(block, Heading) else _PICTURE_LINES

    above = list(accumulate(map(lines, blocks), initial=0.0))
    folds = [
        index
        for index in range(1, len(blocks))
        if not isinstance(blocks[index], Picture) and not isinstance(blocks[index - 1], Heading)
    ]

    def unevenness(fold: int) -> float:
        return abs(above[-1] - 2 * above[fold]) + (0 if isinstance(blocks[fold], Heading) else _PICTURE_LINES)

    return min(folds, key=unevenness, default=len(blocks))
