"""The first screen. It has as many controls however many games there are."""

from collections.abc import Callable
from functools import partial

from game.engine.games import families
from game.engine.phrases import say, say_counted
from game.engine.rules import Rules
from game.host.base import Host
from game.player.player import Player
from game.player.saves import Slot
from game.ui.parts import game_words
from game.ui.parts.buttons import full_screen_button, large_print_button
from game.ui.render.geometry import Box
from game.ui.scenes.menu.layout import lay_out_menu
from game.ui.scenes.menu.tiles import GAP, Tile, fill_tiles
from game.ui.scenes.menu.title import paint_header
from game.ui.services.game_starter import GameStarter
from game.ui.services.manual import cover, goal_name
from game.ui.services.puzzle_opener import PuzzleOpener
from game.ui.services.screens import Screens
from game.ui.toolkit import formats, joined, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import Button

_GAMES = 2  # besides the gold button's
_ROOM_TO_LEARN = 280  # beside the gold button. With less, the guided game has a tile.


class Menu(Scene):
    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        host: Host,
        player: Player,
        starter: GameStarter,
        puzzles: PuzzleOpener,
    ) -> None:
        super().__init__(shell)
        self._screens, self._player, self._starter, self._puzzles = screens, player, starter, puzzles
        self.title = shell.site.name
        self._site = shell.site
        self._host = host
        self._floor = Box(0, 0, 0, 0)

    def update(self) -> float:
        return min(super().update(), 5)  # to see midnight pass

    def notice_area(self, canvas: Canvas) -> Box:
        return self._floor

    def compose(self, canvas: Canvas) -> None:
        safe = canvas.view.safe
        last = Slot.from_key(self._player.profile.value.last_game)
        slot = last if last and self._site.offers(last.rules) else None
        rules = slot.rules if slot else self._site.games[0]
        play, which = self._gold_button(slot)
        learn = None if last or rules not in families()[0] else self._learn_tile()

        flow = Flow(Canvas(canvas.look), 0, 0)
        room_to_learn = _ROOM_TO_LEARN * canvas.text_scale

        def fill(column: Box) -> float:
            flow.x, flow.width = column.x, column.w
            if learn and flow.width < room_to_learn:
                fill_tiles(flow, [learn])
            self._fill_tiles(flow, None if slot and slot.day and self._player.library.going(slot) else rules)
            return flow.y - GAP

        layout = lay_out_menu(canvas.view, fill)
        self._floor = Box(layout.bar.x, safe.y, layout.bar.w, layout.play.y - GAP - safe.y)
        paint_header(canvas, layout.title, self._site, large_print_button(self.nav, self._screens))
        box = layout.play
        if learn and flow.width >= room_to_learn:
            beside, box = box.shared([box.w * 0.4, box.w * 0.57], 0, GAP)
            widgets.chip(canvas, beside, learn.button, learn.note, 16)
        widgets.chip(canvas, box, play, which, 19)
        self.scroll.show(canvas, flow.canvas, flow.y - GAP - 0.01, layout.tiles.grown(12, 0))
        has_played = bool(last or self._player.history.months())
        widgets.toolbar(canvas, layout.bar, self._bar(rules, has_played), full_screen_button(self._host))

    def _gold_button(self, slot: Slot | None) -> tuple[Button, str]:
        """It leads to the last game, to a new one of its kind, or to a first one. With its second line."""
        starter = self._starter
        play = partial(Button, "play", say("Play"), primary=True)
        if not slot:
            which = joined.with_dots(self._site.games[0].family.name, formats.level(starter.first_level))
            return play(partial(starter.from_menu, self._site.games[0])), which
        rules, day = slot
        go_on = partial(Button, "continue", say("Continue"), primary=True)
        if day and self._player.library.going(slot):
            return go_on(partial(starter.daily, rules, day)), joined.with_dots(
                say("Daily Deal"), formats.short_day(day)
            )
        button = go_on if self._player.library.going(Slot(rules)) else play
        return button(partial(starter.resume, rules)), rules.title

    def _learn_tile(self) -> Tile:
        def play() -> None:
            self._player.first_time(goal_name(families()[0][0]))  # it has just been stated
            self._starter.from_menu(self._site.games[0])

        learn = self._opener(partial(self._screens.guide, play))
        return Tile(Button("guide", say("Learn to play"), learn, "hand"), say("In one minute"))

    def _fill_tiles(self, flow: Flow, on_gold_button: Rules | None) -> None:
        site = self._site
        screens = self._screens
        favourites = self._starter.favourites()
        view = flow.canvas.view
        tallest_picture = max(view.safe.h * 0.36 - 96, 96 if view.is_short else 76)
        today = [self._daily_tile()] if site.daily_games else []
        today += self._puzzle_tile()
        others = [rules for rules in favourites if rules != on_gold_button][:_GAMES]
        fill_tiles(flow, today)
        fill_tiles(flow, [self._game_tile(each) for each in site.games if each in others], 2, tallest_picture)
        if len(site.families) > 1:
            more = Button("all-games", say("All games"), self._opener(screens.all_games), "layout-grid")
        else:
            options = partial(screens.options, favourites[0])
            more = Button("options", say("Level or number"), self._opener(options), "sliders-horizontal")
        fill_tiles(flow, [Tile(more)])

    def _daily_tile(self) -> Tile:
        player, games = self._player, self._site.daily_games
        won = sum(slot.rules in games for slot in player.dailies.won_on(player.today()))
        note = say("{won} of {all} won", won=won, all=len(games)) if won else formats.day(player.today())
        if streak := player.dailies.streak():
            note = say_counted("{day} · {count}-day streak", "{day} · {count}-day streak", streak, day=note)
        button = Button("daily", say("Daily Deal"), self._opener(self._screens.calendar), "calendar")
        return Tile(button, note, is_news=bool(won))

    def _puzzle_tile(self) -> list[Tile]:
        if not (puzzle := self._puzzles.menu_button()):
            return []
        button, state = puzzle
        return [Tile(button, state or say("Find the best move"), is_news=bool(state))]

    def _game_tile(self, rules: Rules) -> Tile:
        going = self._player.library.going(Slot(rules))
        name = say("Continue {game}", game=rules.title) if going else say("Play {game}", game=rules.title)
        button = Button(Slot(rules).key, rules.title, partial(self._starter.from_menu, rules), name=name)
        if going and going.order:
            return Tile(button, game_words.progress(going), is_news=True, pictured=rules)
        return Tile(button, game_words.variant(rules) if rules.variant else cover(rules).note, pictured=rules)

    def _bar(self, rules: Rules, has_played: bool) -> list[Button]:
        screens, opener = self._screens, self._opener
        open_manual = opener(partial(screens.how_to_play, rules))
        open_statistics = opener(partial(screens.statistics, rules))
        buttons = [Button("how-to-play", say("How to play"), open_manual, "book-open")]
        if has_played:
            buttons.append(Button("history", say("History"), opener(screens.history), "history"))
        buttons.append(Button("statistics", say("Statistics"), open_statistics, "chart-column"))
        buttons.append(Button("settings", say("Settings"), opener(screens.settings), "settings"))
        return buttons

    def _opener(self, make: Callable[[], Scene]) -> Callable[[], None]:
        return lambda: self.nav.push(make())
