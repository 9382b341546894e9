"""Statistics for each game."""

from functools import partial

from game.engine.games import GAMES
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.stats import Statistics
from game.player.tally import Tally
from game.ui.render.geometry import Box
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_NONE = "\u2013"
_FEWEST_BARS = 12


class StatisticsPage(Page):
    title = "Statistics"
    widest = 480

    def __init__(self, shell: Shell, rules: Rules, statistics: Statistics) -> None:
        super().__init__(shell)
        self._rules, self._statistics = rules, statistics

    def fill(self, flow: Flow) -> None:
        games = {name: rules.short_title for name, rules in GAMES.items()}
        flow.options("game", games, self._rules.name, self._choose)
        tally = self._statistics.tally(self._rules)
        flow.split(partial(self._fill_figures, tally), partial(self._fill_chart, tally))

    def _fill_figures(self, tally: Tally, flow: Flow) -> None:
        rate = formats.percent(tally.won, tally.played) if tally.played else _NONE
        flow.figures(("Played", f"{tally.played:,}"), ("Won", f"{tally.won:,}"), ("Win rate", rate))
        bests = [
            ("Best time", formats.clock(tally.best_seconds)),
            ("Average time", formats.clock(tally.total_seconds / max(tally.won, 1))),
            ("Fewest moves", str(tally.fewest_moves)),
            *([("Best score", f"{tally.best_score:,}")] if self._rules.scored else []),
        ]
        time, average, moves, *score = ((label, value if tally.won else _NONE) for label, value in bests)
        flow.figures(time, average, moves)
        flow.figures(("Streak", str(tally.streak)), ("Best streak", str(tally.best_streak)), *score)

    def _fill_chart(self, tally: Tally, flow: Flow) -> None:
        canvas, theme, times, box = flow.canvas, flow.canvas.theme, tally.recent_seconds, flow.take(146)
        canvas.panel(box, theme.panel, 16)
        if times:
            caption = _caption(times)
            canvas.text(caption, box.x + 14, box.y + 20, 14, theme.ink, "bold")
            plot = Box(box.x + 14, box.y + 40, box.w - 28, box.h - 54)
            widgets.bars(canvas, plot, times + [0] * (_FEWEST_BARS - len(times)), times.index(min(times)))
            canvas.describe("image", say("Chart of times. {caption}", caption=caption), box, "chart")
        else:
            canvas.text(
                "Your winning times will be charted here", box.cx, box.cy, 14, theme.muted, align="centre"
            )
            canvas.describe("text", "No wins yet", box, "chart")
        played = any(self._statistics.tally(rules).played for rules in GAMES.values())
        flow.buttons(Button("reset", "Reset statistics", self._ask_reset, "rotate-ccw", disabled=not played))

    def _choose(self, name: str) -> None:
        self._rules = GAMES[name]

    def _ask_reset(self) -> None:
        warning = "This clears every game's statistics for good. Your saved games and daily results stay."
        answers = (
            Button("keep", "Keep them", self.nav.pop, primary=True),
            Button("confirm", "Reset", self._reset),
        )
        self.nav.push(Dialog(self.shell, "Reset statistics?", warning, *answers))

    def _reset(self) -> None:
        self._statistics.reset()
        self.nav.pop()


def _caption(times: list[int]) -> str:
    least, most = formats.clock(min(times)), formats.clock(max(times))
    if least == most:
        return say_counted("One win: {time}", "Last {count} wins: {time}", len(times), time=least)
    return say_counted(
        "Last {count} win: {least} to {most}",
        "Last {count} wins: {least} to {most}",
        len(times),
        least=least,
        most=most,
    )
