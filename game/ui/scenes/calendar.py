"""The daily deals of earlier days."""

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from game.engine.games import GAMES
from game.player.daily_deals import FIRST_DAY
from game.player.saves import Slot
from game.player.slots import DAILY_SAVE_DAYS
from game.ui import opening, widgets, words
from game.ui.canvas import Canvas, Element
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Page
from game.ui.scenes.daily_times import DailyTimes
from game.ui.widgets import TOUCH, Button

if TYPE_CHECKING:
    from game.ui.app import App


def daily_button(app: "App", slot: Slot, day: date) -> tuple[Button, str]:
    """What opens a daily deal, and a word on how it stands: its time, "Begun" or nothing."""
    name = f"Daily {slot.rules.title}"
    if result := app.player.dailies.result(slot):
        time = words.clock(result.seconds)
        return Button(
            "", lambda: app.push(DailyTimes(app, slot)), "check", True, name=f"{name}, won in {time}"
        ), time
    begun = app.player.library.summary(slot) is not None
    play = partial(opening.daily, app, slot.rules, day)
    return Button("", play, name=f"{name}, begun" if begun else name), "Begun" if begun else ""


class Calendar(Page):
    title = "Daily Deal"
    widest = 760

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._chosen = app.host.today()
        self._month = self._chosen.replace(day=1)

    def fill(self, flow: Flow) -> None:
        if not self.scroll.moving:  # a page is composed again in each frame of a scroll
            self._read_month()
        flow.split(self._fill_month, self._fill_day)

    def _fill_month(self, flow: Flow) -> None:
        canvas, month, today = flow.canvas, self._month, self.app.host.today()
        before, after = (month - timedelta(1)).replace(day=1), (month + timedelta(31)).replace(day=1)
        row, name = flow.take(TOUCH, 0), f"{words.MONTHS[month.month - 1]} {month.year}"
        canvas.text(name, row.cx, row.cy, 19, canvas.theme.ink, "bold", "centre")
        canvas.describe("heading", name, row.grown(-TOUCH, 0), "month")
        for x, label, icon, to, end in (
            (row.x + 22, "Previous month", "chevron-left", before, month <= FIRST_DAY),
            (row.right - 22, "Next month", "chevron-right", after, after > today),
        ):
            widgets.round_button(
                canvas, x, row.cy, Button(label, partial(self._turn, to), icon, disabled=end), False
            )
        spill = max(7 * TOUCH - flow.width, 0) / 2  # into the margins, so that each day is wide enough
        for cell, letter in zip(flow.take(20, 0).grown(spill, 0).across(7), "MTWTFSS", strict=True):
            canvas.text(letter, cell.cx, cell.cy, 12, canvas.theme.muted, "bold", "centre")
        monday = month - timedelta(month.weekday())
        while monday < after:
            for offset, cell in enumerate(flow.take(TOUCH, 0).grown(spill, 0).across(7)):
                if (day := monday + timedelta(offset)).month == month.month:
                    self._day_cell(canvas, cell, day, today)
            monday += timedelta(7)
        flow.take(0, 4)

    def _day_cell(self, canvas: Canvas, cell: Box, day: date, today: date) -> None:
        theme, chosen = canvas.theme, day == self._chosen
        if day > today:
            canvas.text(str(day.day), cell.cx, cell.cy - 5, 15, widgets.faded(canvas), align="centre")
            return
        outline = theme.accent if day == today else None
        canvas.panel(cell.grown(-2, -2), theme.accent if chosen else theme.panel, 12, outline, 1.5)
        canvas.text(
            str(day.day), cell.cx, cell.cy - 5, 15, theme.on_accent if chosen else theme.ink, "bold", "centre"
        )
        lit = theme.on_accent if chosen else theme.accent
        slots = [Slot(rules, day) for rules in GAMES.values()]
        won = [slot for slot in slots if slot in self._won]
        begun = [slot for slot in slots if slot in self._begun and slot not in won]
        for dot, slot in zip(Box(cell.cx - 12, cell.cy + 7, 24, 6).across(len(slots), 3), slots, strict=True):
            if slot in begun:
                canvas.panel(dot.grown(1, 1), widgets.CLEAR, 4, lit, 1.5)
            else:
                canvas.panel(dot, lit if slot in won else (*(lit if chosen else theme.ink)[:3], 50), 3)
        name = f"{words.day(day)}, {len(won)} of {len(slots)} won"
        name += f", {len(begun)} begun" if begun else ""
        canvas.add(Element(f"day:{day}", "option", name, cell, partial(self._choose, day), 12, chosen))

    def _fill_day(self, flow: Flow) -> None:
        app, day = self.app, self._chosen
        flow.heading(f"{words.day(day)} {day.year}")
        for rules in GAMES.values():
            button, state = daily_button(app, Slot(rules, day), day)
            flow.link(button._replace(label=f"{rules.title} · {state}" if state else rules.title))
        streak = app.player.dailies.streak(app.host.today())
        flow.take(0, 4)
        flow.text(
            f"Your streak is {words.counted(streak, 'day')}. A win counts for the streak, and is ranked, "
            f"if the game was begun on its day. An unfinished game is kept for {DAILY_SAVE_DAYS} days "
            "after it was last played.",
            14,
            muted=True,
        )

    def _turn(self, month: date) -> None:
        self._month = month

    def _read_month(self) -> None:
        player, days = self.app.player, [self._month + timedelta(offset) for offset in range(31)]
        slots = (Slot(rules, day) for day in days for rules in GAMES.values())
        self._begun = {slot for slot in slots if player.library.summary(slot)}
        self._won = {slot for day in days for slot in player.dailies.results_on(day)}

    def _choose(self, day: date) -> None:
        self._chosen = day
        if not self.app.look.view.is_short:
            self.scroll.by(self.scroll.limit)
