"""Today's daily deals, and those of earlier days."""

from datetime import date, timedelta
from functools import partial

from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.daily_deals import FIRST_DAY
from game.player.player import Player
from game.player.saves import Slot
from game.ui.scenes.daily.month import Day, days_of, paint_days, paint_trophy
from game.ui.services.game_starter import GameStarter
from game.ui.services.screens import Screens
from game.ui.toolkit import formats, joined, widgets
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button

_TWO_COLUMNS = 620  # from this width, the day stands beside the month
_MONTH_HEAD, _DAY_HEIGHT = 164, 320  # what the weeks have to leave room for


class Calendar(Page):
    title = say("Daily Deal")
    widest = 980

    def __init__(self, shell: Shell, screens: Screens, player: Player, starter: GameStarter) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter = screens, player, starter
        self._chosen = self._today = player.today()
        self._month = self._chosen.replace(day=1)
        self._days: dict[date, Day] = {}

    def fill(self, flow: Flow) -> None:
        if self._today != (today := self._player.today()):  # midnight has passed
            if self._chosen == self._today or self._chosen > today:
                self._chosen, self._month = today, today.replace(day=1)
            self._today, self._days = today, {}
        if not (self._days and self.scroll.moving):  # a page is composed again in each frame of a scroll
            self._read_month()
        flow.split(
            self._fill_day, self._fill_month, least=_TWO_COLUMNS, share=0.42 if flow.width > 800 else 0.48
        )

    def _fill_month(self, flow: Flow) -> None:
        canvas = flow.canvas
        month = self._month
        today = self._player.today()
        before = (month - timedelta(1)).replace(day=1)
        after = (month + timedelta(31)).replace(day=1)
        row, name = flow.take(TOUCH, 0), formats.month(month)
        canvas.text(name, row.cx, row.cy, 19, canvas.theme.ink, "bold", "centre", row.w - 2 * TOUCH)
        canvas.describe("heading", name, row.grown(-TOUCH, 0), "month")
        back = Button("previous", say("Previous month"), partial(self._turn, before), "chevron-left")
        on = Button("next", say("Next month"), partial(self._turn, after), "chevron-right")
        widgets.round_button(canvas, row.x + 22, row.cy, back._replace(disabled=month <= FIRST_DAY), False)
        widgets.round_button(canvas, row.right - 22, row.cy, on._replace(disabled=after > today), False)
        is_over_day = flow.width > canvas.view.safe.w * 0.6
        fitting = (canvas.view.safe.h - _MONTH_HEAD - (_DAY_HEIGHT if is_over_day else 0)) / 6
        paint_days(
            flow, self._days, today, self._chosen, self._choose, max(min(flow.width / 6.6, fitting), TOUCH)
        )
        flow.take(0, 8)
        paint_trophy(flow, self._days)

    def _fill_day(self, flow: Flow) -> None:
        player, day = self._player, self._chosen
        flow.heading(formats.day_and_year(day))
        for rules in self.shell.site.daily_games:
            flow.link(self._way_into(rules, day))
        streak = player.dailies.streak()
        sentences = (
            say_counted("Your streak is {count:,} day.", "Your streak is {count:,} days.", streak),
            say("A win counts for the streak if the game was begun on its day."),
        )
        flow.take(0, 4)
        flow.text(joined.sentences(*sentences), 14, muted=True)

    def _way_into(self, rules: Rules, day: date) -> Button:
        slot, game = Slot(rules, day), rules.title
        if result := self._player.dailies.result(slot):
            time = formats.clock(result.seconds)
            name = say("Daily {game}, won in {time}", game=game, time=time)
            show = partial(self._show_times, slot)
            return Button(slot.key, joined.with_dots(game, time), show, "check", name=name)
        play = partial(Button, slot.key, action=partial(self._starter.daily, rules, day), icon="play")
        if self._player.library.going(slot):
            return play(joined.with_dots(game, say("Begun")), name=say("Daily {game}, begun", game=game))
        return play(game, name=say("Daily {game}", game=game))

    def _show_times(self, slot: Slot) -> None:
        self.nav.push(self._screens.daily_times(slot))

    def _turn(self, month: date) -> None:
        self._month = month

    def _read_month(self) -> None:
        self._days = {day: self._standing(day) for day in days_of(self._month)}

    def _standing(self, day: date) -> Day:
        slots = {Slot(rules, day) for rules in self.shell.site.daily_games}
        won = slots & self._player.dailies.won_on(day)
        begun = sum(bool(self._player.library.going(slot)) for slot in slots - won)
        return Day(len(slots), len(won), begun)

    def _choose(self, day: date) -> None:
        self._chosen = day
        if rows := [each.box for each in self.canvas.elements if each.id.startswith("button:daily-")]:
            self.scroll.reveal(rows[0].union(rows[-1]))
