"""Statistics for each game."""

from collections.abc import Callable
from functools import partial

from game.engine.games import GAMES
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.stats import Statistics
from game.player.tally import Tally
from game.ui.render.geometry import Box
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page, Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button

_NONE = "\u2013"
_FEWEST_BARS = 12
_WIDEST_CHOOSER = 380


class StatisticsPage(Page):
    title = "Statistics"
    widest = 480

    def __init__(self, shell: Shell, rules: Rules, statistics: Statistics) -> None:
        super().__init__(shell)
        self._rules, self._statistics = rules, statistics

    def fill(self, flow: Flow) -> None:
        self._fill_chooser(flow)
        tally = self._statistics.tally(self._rules)
        flow.split(partial(self._fill_figures, tally), partial(self._fill_chart, tally))

    def _fill_chooser(self, flow: Flow) -> None:
        """The game's name opens the list of them all, and the arrows go to its neighbours."""
        canvas, theme, title = flow.canvas, flow.canvas.theme, self._rules.title
        row, games = flow.take(TOUCH).narrowed(_WIDEST_CHOOSER), list(GAMES.values())
        before, after = (games[(games.index(self._rules) + step) % len(games)] for step in (-1, 1))
        previous = Button("previous-game", "Previous game", partial(self._choose, before), "chevron-left")
        following = Button("next-game", "Next game", partial(self._choose, after), "chevron-right")
        name = Button("games", say("Game: {game}", game=title), self._list_games)
        middle, width = row.grown(-TOUCH, 0), canvas.measure(title, 16, "bold")
        canvas.panel(row, theme.panel, TOUCH / 2)
        widgets.round_button(canvas, row.x + TOUCH / 2, row.cy, previous, filled=False)
        canvas.panel(middle.grown(0, -3), theme.accent, TOUCH / 2)
        canvas.text(title, row.cx - 11, row.cy, 16, theme.on_accent, "bold", "centre")
        canvas.icon("chevron-down", row.cx + width / 2 + 4, row.cy + 1, 18, theme.on_accent)
        canvas.add(name.element(middle, TOUCH / 2))
        widgets.round_button(canvas, row.right - TOUCH / 2, row.cy, following, filled=False)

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
        if self._rules.keeps_total:  # in place of the best score, since every win scores the same
            score = [("Running total", formats.points(self._statistics.running_total(self._rules)))]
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
        flow.buttons(*self._reset_buttons())

    def _reset_buttons(self) -> list[Button]:
        statistics = self._statistics
        played = any(
            statistics.tally(each).played or statistics.running_total(each) for each in GAMES.values()
        )
        everything = Button("reset", "Reset statistics", self._ask_reset, "rotate-ccw", disabled=not played)
        if not self._rules.keeps_total:
            return [everything]
        is_zero = not statistics.running_total(self._rules)
        total = Button("reset-total", "Reset total", self._ask_reset_total, disabled=is_zero)
        return [total, everything._replace(icon="")]

    def _list_games(self) -> None:
        self.nav.push(GameList(self.shell, self._rules, self._statistics, self._choose))

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
        self.shell.announce(rules.title)

    def _ask_reset_total(self) -> None:
        warning = say(
            "The running total of {game} goes back to 0. If you go on with a game, its score counts again.",
            game=self._rules.title,
        )
        answers = (
            Button("keep", "Keep it", self.nav.pop, primary=True),
            Button("confirm", "Reset", self._reset_total),
        )
        self.nav.push(Dialog(self.shell, "Reset the total?", warning, *answers))

    def _reset_total(self) -> None:
        self._statistics.reset_total(self._rules)
        self.nav.pop()

    def _ask_reset(self) -> None:
        warning = say(
            "This clears every game's statistics and running total for good. "
            "Your saved games and daily results stay."
        )
        answers = (
            Button("keep", "Keep them", self.nav.pop, primary=True),
            Button("confirm", "Reset", self._reset),
        )
        self.nav.push(Dialog(self.shell, "Reset statistics?", warning, *answers))

    def _reset(self) -> None:
        self._statistics.reset()
        self.nav.pop()


class GameList(Sheet):
    """Every game, with how the player has fared in it."""

    title = "Choose a game"
    widest_on_its_side = 620

    def __init__(
        self, shell: Shell, chosen: Rules, statistics: Statistics, choose: Callable[[Rules], None]
    ) -> None:
        super().__init__(shell)
        self._chosen, self._statistics, self._choose = chosen, statistics, choose

    def fill(self, flow: Flow) -> None:
        games = list(GAMES.values())
        half = (len(games) + 1) // 2
        flow.split(partial(self._fill_rows, games[:half]), partial(self._fill_rows, games[half:]))
        flow.take(0)

    def _fill_rows(self, games: list[Rules], flow: Flow) -> None:
        canvas, theme = flow.canvas, flow.canvas.theme
        for rules in games:
            row, tally, on = flow.take(TOUCH, 2), self._statistics.tally(rules), rules == self._chosen
            record = say("{won:,} won of {played:,}", won=tally.won, played=tally.played)
            if on:
                canvas.panel(row, theme.raised, 14)
            canvas.text(rules.title, row.x + 12, row.cy, 16, theme.accent if on else theme.ink, "bold")
            if tally.played:
                room = row.w - canvas.measure(rules.title, 16, "bold") - 32
                canvas.text(record, row.right - 12, row.cy, 13, theme.muted, align="right", within=room)
            name = say("{label}: {value}", label=rules.title, value=record) if tally.played else rules.title
            canvas.add(
                Element(f"option:game:{rules.name}", "option", name, row, partial(self._pick, rules), 14, on)
            )

    def _pick(self, rules: Rules) -> None:
        self._choose(rules)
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
