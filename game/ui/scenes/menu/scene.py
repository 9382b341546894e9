"""The first screen."""

from functools import partial

from game.engine.games import DAILY_GAMES, families
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.player import Player
from game.player.saves import Slot, Summary
from game.ui.board.layout import FAN_SHARE
from game.ui.render.geometry import Box
from game.ui.render.look import Size
from game.ui.scenes.daily_button import daily_button
from game.ui.scenes.menu.layout import lay_out_menu
from game.ui.scenes.screens import Screens
from game.ui.services.game_starter import GameStarter
from game.ui.services.manual import cover
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import TOUCH, Button


class Menu(Scene):
    title = "Pocket Solitaire"

    def __init__(self, shell: Shell, screens: Screens, player: Player, starter: GameStarter) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter = screens, player, starter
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
        daily_tile, *family_tiles = layout.tiles
        self._compose_daily(canvas, daily_tile)
        for tile, family in zip(family_tiles, groups, strict=True):
            self._compose_family(canvas, tile, family)
        nav, screens, rules = self.nav, self._screens, (self._last_slot() or Slot(groups[0][0])).rules
        ways = (
            Button("how-to-play", "How to play", lambda: nav.push(screens.how_to_play(rules)), "book-open"),
            Button("statistics", "Statistics", lambda: nav.push(screens.statistics(rules)), "chart-column"),
            Button("settings", "Settings", lambda: nav.push(screens.settings()), "settings"),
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
        today = self._player.today()
        note = formats.day(today)
        if streak := self._player.dailies.streak(today):
            note = say_counted("{day} · {count}-day streak", "{day} · {count}-day streak", streak, day=note)
        row = self._compose_tile(canvas, tile, "Daily Deal", note, gold=True)
        for cell, rules in zip(row.across(len(DAILY_GAMES), 6), DAILY_GAMES.values(), strict=True):
            button, state = daily_button(rules, today, self._player, self._starter, self.nav, self._screens)
            widgets.chip(canvas, cell, button._replace(label=rules.short_title), state)
        calendar = Button("calendar", "Calendar", lambda: self.nav.push(self._screens.calendar()), "calendar")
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
            name = say("Continue {game}", game=rules.title) if game else say("Play {game}", game=rules.title)
            label = rules.variant or ("Continue" if game else "Play")
            button = Button(Slot(rules).key, label, partial(self._starter.resume, rules), name=name)
            state = say("{time} so far", time=formats.clock(game.seconds)) if game else ""
            widgets.chip(canvas, cell, button, state)

    def _last_slot(self) -> Slot | None:
        return Slot.from_key(self._player.profile.value.last_game)

    def _going(self, slot: Slot) -> Summary | None:
        game = self._player.library.summary(slot)
        return game if game and not game.won else None

    def _continue(self) -> Button | None:
        slot = self._last_slot()
        if not slot or not self._going(slot):
            return None
        starter, (rules, day) = self._starter, slot
        go_on = partial(starter.daily, rules, day) if day else partial(starter.resume, rules)
        return Button("continue", "Continue", go_on, primary=True)
