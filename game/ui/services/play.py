"""The game that is on the table, and all that follows an action in it off the screen."""

from game.engine.links import Link, race, time_in
from game.host.base import Host
from game.player.player import Player
from game.player.saves import Game
from game.ui.services.clock import Clock
from game.ui.services.result_sender import ResultSender
from game.ui.toolkit.chores import Chores

SAVE = "save"  # the chore
NO_GAME: dict[str, object] = {"game": None, "deal": None, "moves": [], "seconds": 0}


def time_to_beat(player: Player, game: Game) -> int:
    """A friend's seconds on this deal; 0 if there is no race."""
    stored = player.profile.value.race
    seconds = time_in(stored)
    is_ours = stored == race(Link(game.session.rules, game.id.deal), seconds)
    return seconds if is_ours and not game.id.uncounted else 0


class Play:
    def __init__(self, game: Game, host: Host, player: Player, sender: ResultSender, chores: Chores) -> None:
        self.game, self.session = game, game.session
        self.clock = Clock(host, player.library, game)
        self._host, self._player, self._sender, self._chores = host, player, sender, chores
        self.is_in_hand = False  # the player has touched it, or pressed a key, since it came into view
        self.to_beat = time_to_beat(player, game)
        self._other_games_total: int | None = None
        self._is_left_out = False  # of the total: a shared position, or by a reset until it is played on

    def running_total(self) -> int:
        """With this game as it stands, which may not be saved yet."""
        if self._other_games_total is None:
            self._chores.finish(SAVE)
            self._other_games_total, self._is_left_out = self._player.total_apart_from(self.game.id)
        counts = self.session.clock_started and not self._is_left_out
        return self._other_games_total + self.session.score * counts

    def forget_total(self) -> None:
        self._other_games_total = None

    def record_action(self) -> None:
        """Where it safely can, the save of an ordinary move waits for a frame in which nothing moves."""
        is_first_win = self.session.won and not self.game.after_win
        self._is_left_out = self.game.id.uncounted
        self.save_soon()
        if self.session.won or self.session.actions[-1].kind == "rescue" or not self._host.saves_can_wait:
            self._chores.finish(SAVE)
        self.tell_host_page()
        if is_first_win and self._host.embedded:
            self._host.emit("won", self.detail())
        if self.session.won and self.game.day:
            self._sender.hurry()

    def save_soon(self) -> None:
        self._chores.add(SAVE, lambda: self._player.library.save(self.game))

    def tell_host_page(self) -> None:
        if self._host.embedded:
            self._host.emit("move", self.detail())

    def detail(self) -> dict[str, object]:
        """The game, as a page that embeds it is told."""
        session = self.session
        return {
            "game": session.rules.name,
            "deal": None if self.game.day and not session.won else session.deal,
            "moves": list(map(str, session.moves)),
            "seconds": int(session.seconds),
        }
