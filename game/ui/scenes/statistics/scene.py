"""The page of statistics: six panels, in as many columns as there is room for."""

from collections.abc import Callable
from functools import partial

from game.engine.phrases import say
from game.engine.rules import Rules
from game.player.player import Player
from game.ui.parts.game_chooser import paint_chooser
from game.ui.render.geometry import Box
from game.ui.scenes.statistics import charts, panels
from game.ui.scenes.statistics.habit import fill_habit
from game.ui.services.screens import Screens
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit import joined, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import GAP, Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button

_WIDEST_CHOOSER = 380
_NARROWEST_PANEL = 274
_OVERVIEW_HEIGHT, _PANEL_HEIGHT, _TALLEST_PANEL = 156, 186, 240
_AROUND_PANELS = 186  # the height of all else on the page


class StatisticsPage(Page):
    title = say("Statistics")
    widest = 1040

    def __init__(
        self, shell: Shell, screens: Screens, rules: Rules, player: Player, sync: SyncRunner
    ) -> None:
        super().__init__(shell)
        self._sync = sync
        self._screens, self._rules, self._player = screens, rules, player
        self._by_month = False
        self._figures = player.figures()

    def fill(self, flow: Flow) -> None:
        canvas, scale = flow.canvas, flow.canvas.text_scale
        columns = max(min(int((flow.width + GAP) / (_NARROWEST_PANEL + GAP) / scale), 3), 1)
        if not self.scroll.moving:  # a page is composed again in each frame of a scroll
            self._figures = self._player.figures()
        painters = self._panels()
        milestones = Button(
            "milestones", say("Milestones"), lambda: self.nav.push(self._screens.milestones()), "trophy"
        )
        row = flow.take(TOUCH)
        if columns == 1:
            self._draw_chooser(canvas, row.narrowed(_WIDEST_CHOOSER))
            painters[0](canvas, flow.take(_OVERVIEW_HEIGHT + 240 * (scale - 1)))
            flow.buttons(milestones)
            self._fill_habit(flow)
            for panel in painters[1:]:
                panel(canvas, flow.take(_PANEL_HEIGHT * scale))
        else:
            self._draw_chooser(canvas, row._replace(w=min(row.w - 170, _WIDEST_CHOOSER)))
            widgets.pill(canvas, Box(row.right - 160, row.y, 160, row.h), milestones)
            self._fill_habit(flow)
            self._fill_grid(flow, painters, columns)
        buttons = self._reset_buttons()
        if canvas.is_enlarged:
            flow.buttons(*buttons)
            return
        for box, button in zip(
            flow.take(TOUCH).narrowed(_WIDEST_CHOOSER).across(len(buttons), 8), buttons, strict=True
        ):
            widgets.pill(canvas, box, button)

    def _panels(self) -> list[Callable[[Canvas, Box], None]]:
        rules, shows_score = self._rules, self._player.settings.value.show_score
        figures = self._figures[rules.name]
        return [
            partial(panels.overview, figures=figures),
            partial(charts.win_rate, figures=figures, by_month=self._by_month, switch=self._switch_periods),
            partial(panels.records, rules=rules, figures=figures, shows_score=shows_score),
            partial(charts.times, seconds=figures.recent_seconds),
            partial(panels.levels, rules=rules, figures=figures),
            partial(panels.skill, rules=rules, figures=figures),
        ]

    def _fill_habit(self, flow: Flow) -> None:
        figures = self._figures[self._rules.name]
        advice = partial(self._screens.habit_advice, self._rules, figures.commonest_habit)
        fill_habit(flow, figures, lambda: self.nav.push(advice()))

    def _fill_grid(self, flow: Flow, painters: list[Callable[[Canvas, Box], None]], columns: int) -> None:
        rows = len(painters) // columns
        fitting = (flow.canvas.view.safe.h - _AROUND_PANELS) / rows - GAP
        height = max(min(fitting, _TALLEST_PANEL), _PANEL_HEIGHT * flow.canvas.text_scale)
        boxes = [box for _ in range(rows) for box in flow.take(height).across(columns, GAP)]
        for panel, box in zip(painters, boxes, strict=True):
            panel(flow.canvas, box)

    def _switch_periods(self) -> None:
        self._by_month = not self._by_month
        self.shell.announce(say("Win rate by month") if self._by_month else say("Win rate by day"))

    def _draw_chooser(self, canvas: Canvas, row: Box) -> None:
        paint_chooser(canvas, row, self.shell, self.shell.site.games, self._rules, self._player, self._choose)

    def _reset_buttons(self) -> list[Button]:
        played = any(each.played or each.total for each in self._figures.values())
        everything = Button(
            "reset", say("Reset statistics"), self._ask_reset, "rotate-ccw", disabled=not played
        )
        if not (self._rules.scoring.keeps_total and self._player.settings.value.show_score):
            return [everything]
        is_zero = not self._figures[self._rules.name].total
        total = Button("reset-total", say("Reset total"), self._ask_reset_total, disabled=is_zero)
        return [total, everything._replace(icon="")]

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def _ask_reset_total(self) -> None:
        warning = say(
            "The running total of {game} goes back to 0. If you go on with a game, its score counts again.",
            game=self._rules.title,
        )
        answers = (
            Button("keep", say("Keep it"), self.nav.pop, primary=True),
            Button("confirm", say("Reset"), self._reset_total),
        )
        self.nav.push(Dialog(self.shell, say("Reset the total?"), self._with_reach(warning), *answers))

    def _reset_total(self) -> None:
        self._player.reset_statistics(only_total_of=self._rules)
        self.nav.pop()

    def _ask_reset(self) -> None:
        warning = say(
            "This clears every game's statistics and running total for good. "
            "Your saved games, History and daily results stay."
        )
        answers = (
            Button("keep", say("Keep them"), self.nav.pop, primary=True),
            Button("confirm", say("Reset"), self._reset),
        )
        self.nav.push(Dialog(self.shell, say("Reset statistics?"), self._with_reach(warning), *answers))

    def _with_reach(self, warning: str) -> str:
        if self._sync.is_on:
            return joined.sentences(warning, say("Sync will do the same on your other devices."))
        return warning

    def _reset(self) -> None:
        self._player.reset_statistics()
        self.nav.pop()
