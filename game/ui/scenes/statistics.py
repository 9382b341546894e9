"""Statistics for each game."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.player.tally import Tally
from game.ui import widgets, words
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Page
from game.ui.scenes.dialog import Dialog
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_NONE = "\u2013"
_FEWEST_BARS = 12


class StatisticsPage(Page):
    title = "Statistics"
    widest = 480

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def fill(self, flow: Flow) -> None:
        flow.options(
            "",
            {name: words.short_title(rules) for name, rules in GAMES.items()},
            self._rules.name,
            self._choose,
        )
        tally = self.app.player.statistics.tally(self._rules)
        flow.split(partial(self._fill_figures, tally), partial(self._fill_chart, tally))

    def _fill_figures(self, tally: Tally, flow: Flow) -> None:
        rate = words.percent(tally.won, tally.played) if tally.played else _NONE
        flow.figures(("Played", f"{tally.played:,}"), ("Won", f"{tally.won:,}"), ("Win rate", rate))
        bests = [
            ("Best time", words.clock(tally.best_seconds)),
            ("Average time", words.clock(tally.total_seconds / max(tally.won, 1))),
            ("Fewest moves", str(tally.fewest_moves)),
            *([("Best score", f"{tally.best_score:,}")] if self._rules.scored else []),
        ]
        bests = [(label, value if tally.won else _NONE) for label, value in bests]
        flow.figures(*bests[:3])
        flow.figures(("Streak", str(tally.streak)), ("Best streak", str(tally.best_streak)), *bests[3:])

    def _fill_chart(self, tally: Tally, flow: Flow) -> None:
        canvas, theme, times, box = flow.canvas, flow.canvas.theme, tally.recent_seconds, flow.take(146)
        canvas.panel(box, theme.panel, 16)
        if times:
            span = words.clock(min(times)) + (f" to {words.clock(max(times))}" if len(set(times)) > 1 else "")
            caption = (
                f"Last {words.counted(len(times), 'win')}: {span}" if len(times) > 1 else f"One win: {span}"
            )
            canvas.text(caption, box.x + 14, box.y + 20, 14, theme.ink, "bold")
            plot = Box(box.x + 14, box.y + 40, box.w - 28, box.h - 54)
            widgets.bars(canvas, plot, times + [0] * (_FEWEST_BARS - len(times)), times.index(min(times)))
            canvas.describe("image", f"Chart of times. {caption}", box, "chart")
        else:
            canvas.text(
                "Your winning times will be charted here", box.cx, box.cy, 14, theme.muted, align="centre"
            )
            canvas.describe("text", "No wins yet", box, "chart")
        played = any(self.app.player.statistics.tally(rules).played for rules in GAMES.values())
        flow.buttons(Button("Reset statistics", self._ask_reset, "rotate-ccw", disabled=not played))

    def _choose(self, name: str) -> None:
        self._rules = GAMES[name]

    def _ask_reset(self) -> None:
        app = self.app
        warning = "This clears every game's statistics for good. Your saved games and daily results stay."
        answers = Button("Keep them", app.pop, primary=True), Button("Reset", self._reset)
        app.push(Dialog(app, "Reset statistics?", warning, *answers))

    def _reset(self) -> None:
        self.app.player.statistics.reset()
        self.app.pop()
