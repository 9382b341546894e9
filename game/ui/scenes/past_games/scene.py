"""The list of past games. Only the rows in view are drawn, and each only once."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.phrases import say
from game.player.past_games import MOST_GAMES, PastGame
from game.player.player import Player
from game.ui.render.geometry import Box
from game.ui.render.look import Look
from game.ui.scenes.past_games import words
from game.ui.toolkit import formats, joined
from game.ui.toolkit.canvas import Action, Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Scene, Shell

_HEIGHT, _GAP, _NARROWEST = 74, 8, 278  # of a row
_ABOUT = say(
    "Your last {most} games, won or given up. Choose one to review, replay or share.", most=MOST_GAMES
)


class _Row(NamedTuple):
    game: PastGame
    id: str
    name: str
    action: Action


class PastGamesPage(Page):
    title = say("Past games")
    widest = 1040

    def __init__(self, shell: Shell, player: Player, sheet_of: Callable[[PastGame], Scene]) -> None:
        super().__init__(shell)
        self._player, self._sheet_of = player, sheet_of
        self._rows: list[_Row] = []
        self._drawn: dict[tuple[PastGame, Box], Canvas] = {}
        self._look: Look | None = None

    def fill(self, flow: Flow) -> None:
        canvas, scroll = flow.canvas, self.scroll
        if not scroll.moving:
            offered = (game for game in self._player.past_games() if self.shell.site.offers(game.slot.rules))
            self._rows = list(map(self._row, offered))
        if self._look is not canvas.look:
            self._look, self._drawn = canvas.look, {}
        if not self._rows:
            _fill_empty(flow)
            return
        flow.text(_ABOUT, 14, muted=True, align="centre")
        columns = max(min(int((flow.width + _GAP) / (_NARROWEST + _GAP)), 3), 1)
        boxes = [
            box
            for _ in range(0, len(self._rows), columns)
            for box in flow.take(_HEIGHT, _GAP).across(columns, _GAP)
        ]
        # After a resize, the offset may be about to be cut to a shorter list.
        screen = canvas.view.whole.h
        top, bottom = min(scroll.offset, flow.y - screen) - _HEIGHT, scroll.offset + screen
        drawn, self._drawn = self._drawn, {}
        for row, box in zip(self._rows, boxes, strict=False):
            if top < box.y < bottom:
                picture = drawn.get((row.game, box)) or self._draw(canvas.look, row.game, box)
                self._drawn[row.game, box] = picture
                canvas.include(picture)
            canvas.add(Element(row.id, "button", row.name, box, row.action, 16))

    def _row(self, game: PastGame) -> _Row:
        facts = (
            words.outcome(game)[0],
            game.slot.rules.title,
            words.deal(game),
            formats.level(game.level),
            words.length(game),
            words.when(game, self._player.today()),
        )
        return _Row(game, f"button:past:{game.name}", joined.with_commas(*facts), partial(self._open, game))

    def _open(self, game: PastGame) -> None:
        self.nav.push(self._sheet_of(game))

    def _draw(self, look: Look, game: PastGame, box: Box) -> Canvas:
        canvas, theme, (outcome, icon) = Canvas(look), look.theme, words.outcome(game)
        medal = Box(box.x + 11, box.cy - 19, 38, 38)
        left, right, when = medal.right + 11, box.right - 12, words.when(game, self._player.today())
        canvas.panel(box, theme.panel, 16)
        canvas.panel(medal, theme.accent if game.won else theme.raised, 19)
        canvas.icon(icon, medal.cx, medal.cy, 20, theme.on_accent if game.won else theme.ink)
        room = right - left - canvas.measure(when, 12) - 6
        canvas.text(
            outcome, left, box.y + 18, 15, theme.accent if game.won else theme.ink, "bold", within=room
        )
        canvas.text(when, right, box.y + 19, 12, theme.muted, align="right")
        title = joined.with_dots(game.slot.rules.title, words.deal(game))
        canvas.text(title, left, box.y + 38, 13, theme.ink, within=right - left)
        canvas.text(words.length(game), left, box.y + 57, 13, theme.muted)
        if level := formats.level(game.level):
            width = canvas.measure(level, 12, "bold") + 16
            tag = Box(right - width + 3, box.y + 48, width, 19)
            canvas.panel(tag, theme.raised, 10)
            canvas.text(level, tag.cx, tag.cy, 12, theme.ink, "bold", "centre")
        return canvas


def _fill_empty(flow: Flow) -> None:
    canvas = flow.canvas
    flow.take(canvas.view.safe.h * 0.16)
    medal = flow.take(72, 16).narrowed(72)
    canvas.panel(medal, canvas.theme.panel, 36)
    canvas.icon("layers", medal.cx, medal.cy, 34, canvas.theme.accent)
    column = flow.take(0, 0).narrowed(320)
    middle = Flow(canvas, column.x, column.w, flow.y)
    middle.text(say("No past games yet"), 19, align="centre")
    middle.text(
        say(
            "A game comes here when you win it, or leave it for a new deal. Then you can review or replay it."
        ),
        14,
        muted=True,
        align="centre",
    )
    flow.y = middle.y
