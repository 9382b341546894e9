"""The daily deals of earlier days."""

from datetime import date, timedelta
from functools import partial

from game.engine.games import DAILY_GAMES
from game.engine.phrases import say, say_counted
from game.player.daily_deals import FIRST_DAY
from game.player.player import Player
from game.player.saves import Slot
from game.player.slots import DAILY_SAVE_DAYS
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box
from game.ui.scenes.daily_button import daily_button
from game.ui.scenes.screens import Screens
from game.ui.services.game_starter import GameStarter
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button


class Calendar(Page):
    title = "Daily Deal"
    widest = 760

    def __init__(self, shell: Shell, screens: Screens, player: Player, starter: GameStarter) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter = screens, player, starter
        self._chosen = player.today()
        self._month = self._chosen.replace(day=1)

    def fill(self, flow: Flow) -> None:
        if not self.scroll.moving:  # a page is composed again in each frame of a scroll
            self._read_month()
        flow.split(self._fill_month, self._fill_day)

    def _fill_month(self, flow: Flow) -> None:
        canvas, month, today = flow.canvas, self._month, self._player.today()
        before, after = (month - timedelta(1)).replace(day=1), (month + timedelta(31)).replace(day=1)
        row, name = flow.take(TOUCH, 0), formats.month(month)
        canvas.text(name, row.cx, row.cy, 19, canvas.theme.ink, "bold", "centre")
        canvas.describe("heading", name, row.grown(-TOUCH, 0), "month")
        back = Button("previous", "Previous month", partial(self._turn, before), "chevron-left")
        on = Button("next", "Next month", partial(self._turn, after), "chevron-right")
        widgets.round_button(canvas, row.x + 22, row.cy, back._replace(disabled=month <= FIRST_DAY), False)
        widgets.round_button(canvas, row.right - 22, row.cy, on._replace(disabled=after > today), False)
        spill = max(7 * TOUCH - flow.width, 0) / 2  # into the margins, so that each day is wide enough
        for cell, letter in zip(
            flow.take(20, 0).grown(spill, 0).across(7), formats.WEEKDAY_LETTERS, strict=True
        ):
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
        slots = [Slot(rules, day) for rules in DAILY_GAMES.values()]
        won = [slot for slot in slots if slot in self._won]
        begun = [slot for slot in slots if slot in self._begun and slot not in won]
        for dot, slot in zip(Box(cell.cx - 12, cell.cy + 7, 24, 6).across(len(slots), 3), slots, strict=True):
            if slot in begun:
                canvas.panel(dot.grown(1, 1), widgets.CLEAR, 4, lit, 1.5)
            else:
                canvas.panel(dot, lit if slot in won else translucent(lit if chosen else theme.ink, 50), 3)
        counts = {"day": formats.day(day), "won": len(won), "all": len(slots), "begun": len(begun)}
        name = (
            say("{day}, {won} of {all} won, {begun} begun", **counts)
            if begun
            else say("{day}, {won} of {all} won", **counts)
        )
        canvas.add(Element(f"day:{day}", "option", name, cell, partial(self._choose, day), 12, chosen))

    def _fill_day(self, flow: Flow) -> None:
        player, day = self._player, self._chosen
        flow.heading(formats.day_and_year(day))
        for rules in DAILY_GAMES.values():
            button, state = daily_button(rules, day, player, self._starter, self.nav, self._screens)
            flow.link(button._replace(label=f"{rules.title} · {state}" if state else rules.title))
        streak = player.dailies.streak(player.today())
        sentences = (
            say_counted("Your streak is {count:,} day.", "Your streak is {count:,} days.", streak),
            "A win counts for the streak, and is ranked, if the game was begun on its day.",
            say("An unfinished game is kept for {days} days after it was last played.", days=DAILY_SAVE_DAYS),
        )
        flow.take(0, 4)
        flow.text(" ".join(sentences), 14, muted=True)

    def _turn(self, month: date) -> None:
        self._month = month

    def _read_month(self) -> None:
        player, days = self._player, [self._month + timedelta(offset) for offset in range(31)]
        slots = (Slot(rules, day) for day in days for rules in DAILY_GAMES.values())
        self._begun = {slot for slot in slots if player.library.summary(slot)}
        self._won = {slot for day in days for slot in player.dailies.results_on(day)}

    def _choose(self, day: date) -> None:
        self._chosen = day
        if not self.shell.look.view.is_short:
            self.scroll.by(self.scroll.limit)
