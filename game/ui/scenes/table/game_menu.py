"""The sheet behind the table's Menu button, and its list of earlier games."""

from collections.abc import Callable
from functools import partial

from game.engine.links import Link
from game.engine.phrases import say, say_counted
from game.player.library import Library
from game.player.saves import Game, Summary
from game.ui.scenes.screens import Screens
from game.ui.scenes.table.status import deal_label
from game.ui.services.game_starter import GameStarter
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined, widgets
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import Button


class GameMenu(Sheet):
    widest_on_its_side = 560

    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        game: Game,
        library: Library,
        starter: GameStarter,
        sharing: Sharing,
    ) -> None:
        super().__init__(shell)
        self._screens, self._game, self._library = screens, game, library
        self._starter, self._sharing = starter, sharing
        self.title = joined.with_dots(game.session.rules.title, deal_label(game))

    def fill(self, flow: Flow) -> None:
        game, session, screens, rules = (
            self._game,
            self._game.session,
            self._screens,
            self._game.session.rules,
        )

        def go(make: Callable[[], Scene]) -> Callable[[], None]:
            return lambda: self.nav.replace(make())

        restart, is_over = partial(self._starter.restart, game), bool(game.day) and session.won
        deal_now, choose = flow.take(54, 8).across(2, 8)
        fresh = Button(
            "new-deal",
            say("New deal"),
            partial(self._starter.new_game, rules),
            primary=not session.clock_runs,
        )
        level = formats.level(self._starter.level_for(rules))
        widgets.chip(
            flow.canvas,
            deal_now,
            fresh,
            joined.with_dots(rules.short_title, level),
            16,
            is_news=False,
        )
        new_game = Button("new-game", say("New game"), go(partial(screens.new_game, rules)))
        widgets.chip(flow.canvas, choose, new_game, say("Level or number"), 16, is_news=False)
        games = [Button("restart", say("Restart"), restart, "rotate-ccw", disabled=is_over)]
        if session.won:
            games.append(Button("review", say("Review"), go(partial(screens.review, game)), "search"))
        if _earlier(self._library, game):
            earlier = partial(EarlierGames, self.shell, game, self._library, self._starter)
            games.append(Button("earlier", say("Earlier games"), go(earlier), "history"))
        games.append(Button("past-games", say("Past games"), go(screens.past_games), "layers"))
        flow.grid(games, 2 if len(games) == 4 and not flow.canvas.view.is_short else 4)
        if self._sharing.is_possible and (
            session.won or not game.day
        ):  # a link would give a daily's number away
            deal = Link(rules, session.deal)
            position = deal._replace(moves=tuple(session.moves))
            flow.grid([self._sharing.deal_button(deal), self._sharing.position_button(position)], 2)
        ways = [
            Button("how-to-play", say("How to play"), go(partial(screens.how_to_play, rules)), "book-open"),
            Button("settings", say("Settings"), go(screens.settings), "settings"),
            Button("home", say("Main menu"), self.nav.home, "house"),
        ]
        flow.grid(ways, 3)


class EarlierGames(Sheet):
    title = say("Earlier games")

    def __init__(self, shell: Shell, game: Game, library: Library, starter: GameStarter) -> None:
        super().__init__(shell)
        self._game, self._library, self._starter = game, library, starter

    def fill(self, flow: Flow) -> None:
        flow.text(
            say(
                "Unfinished games to go on with. Choose one, and the game on the table takes its place here."
            ),
            14,
            muted=True,
        )
        for number, earlier in enumerate(_earlier(self._library, self._game), 1):
            label = say("Before Restart") if self._game.day else say("Deal #{deal}", deal=earlier.deal)
            time = formats.clock(earlier.seconds)
            note = say_counted(
                "{count:,} move · {time}", "{count:,} moves · {time}", earlier.moves, time=time
            )
            name = say("{number}. {game}, {progress}", number=number, game=label, progress=note)
            bring_back = partial(self._starter.bring_back, self._game.slot, earlier.id)
            flow.link(Button(f"earlier:{number}", label, bring_back, name=name), note)


def _earlier(library: Library, game: Game) -> list[Summary]:
    """Another window may have put the game on this table among them."""
    return [each for each in library.earlier(game.slot) if each.id != game.id]
