"""A game to step through."""

from game.player.player import Player
from game.player.saves import Game
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Page
from game.ui.toolkit.scene import Shell


class Review(Page):
    title = "Review"

    def __init__(self, shell: Shell, game: Game, player: Player, holder: TableHolder) -> None:
        super().__init__(shell)
        self._game = game

    def fill(self, flow: Flow) -> None:
        flow.text(self._game.session.rules.title)


def open_review(shell: Shell, game: Game, player: Player, holder: TableHolder) -> Review:
    return Review(shell, game, player, holder)
