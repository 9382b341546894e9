"""A game's clock, which runs only while its table is in view."""

from game.host.base import Host
from game.player.library import Library
from game.player.saves import Game
from game.ui.toolkit.timestep import FOREVER


class Clock:
    def __init__(self, host: Host, library: Library, game: Game) -> None:
        self._host, self._library, self._game = host, library, game
        self._running = False

    def count(self, elapsed: float) -> None:
        if self._running:
            self._game.session.tick(elapsed)

    def watch(self, in_view: bool) -> float:
        """Starts the clock, or stops and saves it. Says how long until its next second."""
        running = in_view and self._game.session.clock_runs
        if running != self._running:
            self._set(running)
            if not running:
                self._library.save_clock(self._game)
        return 1.002 - self._game.session.seconds % 1 if running else FOREVER

    def abandon(self) -> None:
        """Stops without saving, because what is stored is better than what is in memory."""
        self._set(False)

    def _set(self, running: bool) -> None:
        self._running, game = running, self._game
        self._host.keep_clock(game.slot.clock_key, game.id, game.session.seconds if running else None)
