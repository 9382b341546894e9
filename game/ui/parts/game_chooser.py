"""Picks one of all the games: its name opens a list of them, and arrows go to its neighbours."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.player import Player
from game.ui.render.geometry import Box
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.text_block import TextBlock, Words
from game.ui.toolkit.widgets import TOUCH, Button

# None stands for all the games, where that is a choice.
ChosenGame = TypeVar("ChosenGame", Rules, Rules | None)


def paint_chooser(
    canvas: Canvas,
    row: Box,
    shell: Shell,
    games: Sequence[ChosenGame],
    chosen: ChosenGame,
    player: Player,
    choose: Callable[[ChosenGame], None],
) -> None:
    theme, title = canvas.theme, _title(chosen)

    def pick(rules: ChosenGame) -> None:
        choose(rules)
        shell.announce(_title(rules))

    def list_games() -> None:
        shell.nav.push(GameList(shell, games, chosen, player, lambda number: pick(games[number])))

    before, after = (games[(games.index(chosen) + step) % len(games)] for step in (-1, 1))
    previous = Button("previous-game", say("Previous game"), partial(pick, before), "chevron-left")
    following = Button("next-game", say("Next game"), partial(pick, after), "chevron-right")
    middle = row.grown(-TOUCH, 0)
    width = min(canvas.measure(title, 16, "bold"), middle.w - 40)
    canvas.panel(row, theme.panel, TOUCH / 2)
    widgets.round_button(canvas, row.x + TOUCH / 2, row.cy, previous, filled=False)
    canvas.panel(middle.grown(0, -3), theme.accent, TOUCH / 2)
    canvas.text(title, row.cx - 11, row.cy, 16, theme.on_accent, "bold", "centre", width + 1)
    canvas.icon("chevron-down", row.cx + width / 2 + 4, row.cy + 1, 18, theme.on_accent)
    canvas.add(Button("games", say("Game: {game}", game=title), list_games).element(middle, TOUCH / 2))
    widgets.round_button(canvas, row.right - TOUCH / 2, row.cy, following, filled=False)


class GameList(Sheet):
    """Every game, with how the player has fared in it."""

    title = say("Choose a game")
    widest_on_its_side = 620

    def __init__(
        self,
        shell: Shell,
        games: Sequence[Rules | None],
        chosen: Rules | None,
        player: Player,
        choose: Callable[[int], None],
    ) -> None:
        super().__init__(shell)
        self._games = games
        self._chosen = chosen
        self._figures = player.figures()
        self._choose = choose

    def fill(self, flow: Flow) -> None:
        games, half = self._games, (len(self._games) + 1) // 2
        flow.split(partial(self._fill_rows, games[:half]), partial(self._fill_rows, games[half:]))
        flow.take(0)

    def _fill_rows(self, games: Sequence[Rules | None], flow: Flow) -> None:
        canvas, theme = flow.canvas, flow.canvas.theme
        for rules in games:
            key, name = rules.name if rules else "all", _title(rules)
            tally, on = self._figures[key], rules == self._chosen
            record = say("{won:,} won of {played:,}", won=tally.won, played=tally.played)
            title = Words(name, 16, theme.accent if on else theme.ink, "bold")
            block = TextBlock(
                canvas, flow.width - 24, title, Words(record if tally.played else "", 12, theme.muted)
            )
            row = flow.take(max(block.height + 8, TOUCH), 2)
            if on:
                canvas.panel(row, theme.raised, 14)
            block.paint(row.moved(12, 0))
            name = say("{label}: {value}", label=name, value=record) if tally.played else name
            canvas.add(Element(f"option:game:{key}", "option", name, row, partial(self._pick, rules), 14, on))

    def _pick(self, rules: Rules | None) -> None:
        self._choose(self._games.index(rules))
        self.nav.pop()


def _title(rules: Rules | None) -> str:
    return rules.title if rules else say("All games")
