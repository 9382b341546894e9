"""The sheet behind the table's Menu button."""

from collections.abc import Callable
from functools import partial

from game.engine.links import Link
from game.engine.phrases import say, say_as
from game.player.player import Player
from game.player.saves import Game
from game.ui.parts import game_words
from game.ui.scenes.table.status import deal_label
from game.ui.services.game_starter import GameStarter
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.toolkit import joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import Button

_TALL = 1.7  # on a screen this much taller than wide, a thumb does not reach the top


class GameMenu(Sheet):
    widest_on_its_side = 560

    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        game: Game,
        player: Player,
        starter: GameStarter,
        sharing: Sharing,
    ) -> None:
        super().__init__(shell)
        self._screens, self._game, self._library = screens, game, player.library
        self._starter, self._sharing, self._settings = starter, sharing, player.settings
        self.title = joined.with_dots(game.session.rules.title, deal_label(game))

    def fill(self, flow: Flow) -> None:
        game = self._game
        session = self._game.session
        screens = self._screens
        rules = self._game.session.rules

        def go(make: Callable[[], Scene]) -> Callable[[], None]:
            return lambda: self.nav.replace(make())

        restart = partial(self._starter.restart, game)
        is_over = bool(game.day) and session.won
        deal_anew = partial(self._starter.new_game, rules)
        new_game = Button("new-game", say("New game"), deal_anew, primary=not session.clock_runs)
        level = say("Level: {level}", level=game_words.level(self._starter.level_for(rules)))
        options = Button("options", say("Change"), go(partial(screens.options, rules)))
        if rules.graded_by_suits:
            flow.chips((new_game, rules.variant), (options, say("Suits or number")))
        else:
            flow.chips((new_game, level), (options, say("Level or number")))
        games = [Button("restart", say("Restart"), restart, "rotate-ccw", disabled=is_over)]
        if session.won:
            games.append(Button("review", say("Review"), go(partial(screens.review, game)), "search"))
        if previous := self._library.previous(game):
            go_back = partial(self._starter.bring_back, *previous)
            games.append(Button("previous-game", say_as("deal", "Previous game"), go_back, "undo-2"))
        games.append(Button("history", say("History"), go(screens.history), "history"))
        flow.grid(games, 2 if len(games) == 4 and not flow.canvas.view.is_short else 4)
        deal = Link(rules, session.deal)
        position = deal._replace(moves=tuple(session.moves))
        can_link = session.won or not game.day  # a link would give a daily's number away
        if in_site := self._sharing.site_button(position if can_link else None):
            flow.buttons(in_site)
        if self._sharing.is_possible and can_link:
            flow.grid([self._sharing.deal_button(deal), self._sharing.position_button(position)], 2)
        view, is_low = flow.canvas.view, self._settings.value.stock_at_bottom
        if view.is_narrow and view.safe.h > view.safe.w * _TALL:
            toggle = partial(self._settings.change, stock_at_bottom=not is_low)
            label = say("Cells at the bottom") if rules.mechanics.cells else say("Stock at the bottom")
            flow.switch("stock_at_bottom", label, "", is_low, toggle)
        ways = [
            Button("how-to-play", say("How to play"), go(partial(screens.how_to_play, rules)), "book-open"),
            Button("settings", say("Settings"), go(screens.settings), "settings"),
            Button("home", say("Main menu"), self.nav.home, "house"),
        ]
        flow.grid(ways, 3)
