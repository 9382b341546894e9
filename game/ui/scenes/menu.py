"""The first screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.games import GAMES, families
from game.engine.rules import Rules
from game.player.saves import Slot, Summary
from game.ui import opening, widgets, words
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.look import Size
from game.ui.manual import cover
from game.ui.scene import Scene
from game.ui.scenes.calendar import Calendar, daily_button
from game.ui.scenes.how_to_play import HowToPlay
from game.ui.scenes.menu_layout import lay_out_menu
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.statistics import StatisticsPage
from game.ui.table.layout import FAN_SHARE
from game.ui.widgets import TOUCH, Button

if TYPE_CHECKING:
    from game.ui.app import App


class Menu(Scene):
    title = "Pocket Solitaire"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._floor = Box(0, 0, 0, 0)

    def update(self) -> float:
        return 5  # to see midnight pass

    def notice_area(self, canvas: Canvas) -> Box:
        return self._floor

    def compose(self, canvas: Canvas) -> None:
        safe, groups, resume = canvas.view.safe, families(), self._continue()
        layout = lay_out_menu(safe, 1 + len(groups), resume is not None)
        self._floor = Box(layout.bar.x, safe.y, layout.bar.w, layout.bar.y - 8 - safe.y)
        self._compose_title(canvas, layout.title)
        if layout.resume and resume:
            widgets.pill(canvas, layout.resume, resume)
        self._compose_daily(canvas, layout.tiles[0])
        for tile, family in zip(layout.tiles[1:], groups, strict=True):
            self._compose_family(canvas, tile, family)
        app, rules = self.app, (self._last_slot() or Slot(groups[0][0])).rules
        ways = (
            Button("How to play", lambda: app.push(HowToPlay(app, rules)), "book-open"),
            Button("Statistics", lambda: app.push(StatisticsPage(app, rules)), "chart-column"),
            Button("Settings", lambda: app.push(SettingsPage(app)), "settings"),
        )
        widgets.toolbar(canvas, layout.bar, ways)

    def _compose_title(self, canvas: Canvas, box: Box) -> None:
        size, y = min(box.w / 7, box.h * 0.8, 60), box.cy
        if box.h >= 140:
            card = Size.of_width(min((box.h - size - 36) / 1.75, box.w / 5.4, 84))
            top, y = box.cy - (card.h + size + 22) / 2, box.cy + (card.h + 22) / 2
            for place, ace in zip((-1.5, -0.5, 0.5, 1.5), ("AS", "AH", "AC", "AD"), strict=True):
                x = box.cx - card.w / 2 + place * card.w * 1.1
                canvas.card(ace, x, top + place**2 * 4, card)
        canvas.text(self.title, box.cx, y, size, canvas.theme.ink, "title", "centre", box.w)
        canvas.describe("heading", self.title, box, "title")

    def _compose_tile(self, canvas: Canvas, tile: Box, title: str, note: str, gold: bool = False) -> Box:
        """Gives the row at its foot, for buttons."""
        theme, roomy = canvas.theme, tile.h >= 116
        canvas.panel(tile, theme.panel, 20, (*theme.accent, 190) if gold else None, 1.25)
        row = Box(tile.x + 12, tile.bottom - TOUCH - (12 if roomy else 7), tile.w - 24, TOUCH)
        middle = (tile.y + row.y) / 2 + 1
        canvas.text(title, row.x + 4, middle - 9, 26 if roomy else 21, theme.ink, "title")
        canvas.text(note, row.x + 4, middle + (15 if roomy else 11), 14 if roomy else 12, theme.muted)
        canvas.describe("heading", title, Box(row.x, tile.y, row.w / 2, middle - tile.y))
        canvas.describe("text", note, Box(row.x, middle, row.w / 2, row.y - middle))
        return row

    def _compose_daily(self, canvas: Canvas, tile: Box) -> None:
        app, today = self.app, self.app.today
        streak = app.player.dailies.streak(today)
        note = words.day(today) + (f" · {streak}-day streak" if streak else "")
        row = self._compose_tile(canvas, tile, "Daily Deal", note, gold=True)
        for cell, rules in zip(row.across(len(GAMES), 6), GAMES.values(), strict=True):
            button, state = daily_button(app, Slot(rules, today), today)
            widgets.chip(canvas, cell, button._replace(label=words.short_title(rules)), state)
        calendar = Button("Calendar", lambda: app.push(Calendar(app)), "calendar")
        widgets.round_button(
            canvas, row.right - 22, max((tile.y + row.y) / 2, tile.y + 23), calendar, filled=False
        )

    def _compose_family(self, canvas: Canvas, tile: Box, family: list[Rules]) -> None:
        note, cards = cover(family[0])
        row = self._compose_tile(canvas, tile, family[0].family, note)
        fan = 1 + FAN_SHARE * (len(cards) - 1)  # in card widths
        size = Size.of_width(min((tile.h - 28) / 1.44, (tile.w - 218) / fan, 62))
        if size.w >= 30:
            for index, card in enumerate(cards):
                x = row.right - size.w * (1 + FAN_SHARE * (len(cards) - 1 - index))
                canvas.card(card, x, tile.cy - size.h / 2, size, "" if card == cards[-1] else "side")
            row = row._replace(w=row.w - size.w * fan - 8)
        for cell, rules in zip(row.across(len(family), 6), family, strict=True):
            game = self._going(Slot(rules))
            name = f"{'Continue' if game else 'Play'} {rules.title}"
            label = rules.variant or ("Continue" if game else "Play")
            button = Button(label, partial(opening.resume, self.app, rules), name=name)
            widgets.chip(canvas, cell, button, f"{words.clock(game.seconds)} so far" if game else "")

    def _last_slot(self) -> Slot | None:
        return Slot.from_key(self.app.player.profile.value.last_game)

    def _going(self, slot: Slot) -> Summary | None:
        game = self.app.player.library.summary(slot)
        return game if game and not game.won else None

    def _continue(self) -> Button | None:
        slot = self._last_slot()
        if not slot or not self._going(slot):
            return None
        if slot.day:
            return Button("Continue", partial(opening.daily, self.app, slot.rules, slot.day), primary=True)
        return Button("Continue", partial(opening.resume, self.app, slot.rules), primary=True)
