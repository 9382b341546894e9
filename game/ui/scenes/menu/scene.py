"""The first screen."""

from functools import partial

from game.engine.games import DAILY_GAMES, families
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.player.player import Player
from game.player.saves import Slot, Summary
from game.ui.render.geometry import Box
from game.ui.scenes.daily_button import daily_button
from game.ui.scenes.menu import tiles
from game.ui.scenes.menu.entries import Entry, Way
from game.ui.scenes.menu.family_list import list_height, paint_list
from game.ui.scenes.menu.layout import MenuLayout, lay_out_menu
from game.ui.scenes.screens import Screens
from game.ui.services.game_starter import GameStarter
from game.ui.services.manual import cover
from game.ui.toolkit import formats, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import Button


class Menu(Scene):
    """The first family of games and the Daily Deal each have a tile, and the other families share a list."""

    title = "Pocket Solitaire"

    def __init__(self, shell: Shell, screens: Screens, player: Player, starter: GameStarter) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter = screens, player, starter
        self._floor = Box(0, 0, 0, 0)

    def update(self) -> float:
        return min(super().update(), 5)  # to see midnight pass

    def notice_area(self, canvas: Canvas) -> Box:
        return self._floor

    def compose(self, canvas: Canvas) -> None:
        safe, groups, resume = canvas.view.safe, families(), self._continue()
        first, *others = map(self._family, groups)
        layout = lay_out_menu(safe, partial(list_height, canvas, others), resume is not None)
        self._floor = Box(layout.bar.x, safe.y, layout.bar.w, layout.bar.y - 8 - safe.y)
        tiles.paint_title(canvas, layout.title, self.title)
        if layout.resume and resume:
            widgets.chip(canvas, layout.resume, resume.button, resume.state, 16)
        self._compose_games(canvas, layout, first, others)
        nav, screens, rules = self.nav, self._screens, (self._last_slot() or Slot(groups[0][0])).rules
        ways = (
            Button("how-to-play", "How to play", lambda: nav.push(screens.how_to_play(rules)), "book-open"),
            Button("statistics", "Statistics", lambda: nav.push(screens.statistics(rules)), "chart-column"),
            Button("settings", "Settings", lambda: nav.push(screens.settings()), "settings"),
        )
        widgets.toolbar(canvas, layout.bar, ways)

    def _compose_games(self, canvas: Canvas, layout: MenuLayout, first: Entry, others: list[Entry]) -> None:
        body, window = Canvas(canvas.look), layout.window

        def placed(box: Box) -> tuple[Canvas, Box]:
            return (body, box.moved(0, -window.y)) if box.x >= window.x else (canvas, box)

        calendar = Button("calendar", "Calendar", lambda: self.nav.push(self._screens.calendar()), "calendar")
        tiles.paint_family(*placed(layout.first_family), first)
        tiles.paint_daily(*placed(layout.daily), self._daily(), calendar)
        paint_list(*placed(layout.other_families), others)
        self.scroll.show(canvas, body, round(layout.other_families.bottom - window.bottom) + window.h, window)

    def _daily(self) -> Entry:
        today, ways = self._player.today(), []
        note = formats.day(today)
        if streak := self._player.dailies.streak(today):
            note = say_counted("{day} · {count}-day streak", "{day} · {count}-day streak", streak, day=note)
        for rules in DAILY_GAMES.values():
            button, state = daily_button(rules, today, self._player, self._starter, self.nav, self._screens)
            ways.append(Way(button._replace(label=rules.short_title), state))
        return Entry("Daily Deal", note, ways)

    def _family(self, family: list[Rules]) -> Entry:
        note, cards = cover(family[0])
        return Entry(family[0].family, note, list(map(self._way_into, family)), cards)

    def _way_into(self, rules: Rules) -> Way:
        game = self._going(Slot(rules))
        name = say("Continue {game}", game=rules.title) if game else say("Play {game}", game=rules.title)
        label = rules.variant or ("Continue" if game else "Play")
        button = Button(Slot(rules).key, label, partial(self._starter.resume, rules), name=name)
        if not game:
            return Way(button, "")
        time = formats.clock(game.seconds)
        return Way(button, say("{time} so far", time=time), time)

    def _last_slot(self) -> Slot | None:
        return Slot.from_key(self._player.profile.value.last_game)

    def _going(self, slot: Slot) -> Summary | None:
        game = self._player.library.summary(slot)
        return game if game and not game.won else None

    def _continue(self) -> Way | None:
        slot = self._last_slot()
        if not slot or not self._going(slot):
            return None
        starter, (rules, day) = self._starter, slot
        go_on = partial(starter.daily, rules, day) if day else partial(starter.resume, rules)
        which = "Daily Deal" if day else rules.short_title
        return Way(Button("continue", "Continue", go_on, primary=True), which)
