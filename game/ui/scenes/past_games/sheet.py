"""One past game, and what can be done with it."""

from functools import partial

from game.engine.links import Link
from game.engine.phrases import say
from game.player.library import Library
from game.player.past_games import PastGame
from game.ui.scenes.past_games import words
from game.ui.scenes.screens import Screens
from game.ui.services.game_starter import GameStarter
from game.ui.services.sharing import Sharing
from game.ui.toolkit import formats, joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class PastGameSheet(Sheet):
    widest_on_its_side = 560

    def __init__(
        self,
        shell: Shell,
        screens: Screens,
        game: PastGame,
        library: Library,
        starter: GameStarter,
        sharing: Sharing,
    ) -> None:
        super().__init__(shell)
        self._screens, self._game, self._library = screens, game, library
        self._starter, self._sharing = starter, sharing
        self.title = words.outcome(game)[0]

    def fill(self, flow: Flow) -> None:
        game, rules = self._game, self._game.slot.rules
        ended = formats.short_day_and_year(game.ended) if game.ended else ""
        flow.text(joined.with_dots(rules.title, words.deal(game), ended), 14, muted=True)
        level = [(say("Level"), name)] if (name := formats.level(game.level)) else []
        flow.figures(
            (say("Time"), formats.clock(game.seconds)), (say("Moves"), formats.number(game.moves)), *level
        )
        ways = [Button("play-again", say("Play again"), self._play_again, "rotate-ccw")]
        if not game.has_moves:
            flow.text(say("This game was so long that its moves were not kept for Review."), 14, muted=True)
        if not game.won and any(each.id == game.id for each in self._library.earlier(game.slot)):
            flow.text(
                say("It still waits under Earlier games, so you can go on where you left off."),
                14,
                muted=True,
            )
            go_on = partial(self._starter.bring_back, game.slot, game.id)
            ways.insert(0, Button("go-on", say("Go on"), go_on, "history"))
        if self._sharing.is_possible and game.deal:
            ways.append(self._sharing.deal_button(Link(rules, game.deal)))
        flow.buttons(
            Button("review", say("Review"), self._review, "search", True, disabled=not game.has_moves)
        )
        flow.grid(ways, 3)

    def _review(self) -> None:
        if game := self._library.past_games.load(self._game):
            self.nav.replace(self._screens.review(game))

    def _play_again(self) -> None:
        """A daily deal stays one, which keeps its number hidden and a second win out of the statistics."""
        (rules, day), deal = self._game.slot, self._game.deal
        if day:
            self._starter.daily(rules, day)
        elif deal:
            self._starter.start(rules, deal)
