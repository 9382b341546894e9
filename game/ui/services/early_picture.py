"""Paints the screen on which the next visit will open, for a host that shows it while the game loads."""

from collections.abc import Callable, Sequence

from pygame.event import Event

from game.host.base import Host
from game.player.player import Player
from game.ui.services.play import Play
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.timestep import FOREVER


class EarlyPicture:
    def __init__(
        self,
        shell: Shell,
        host: Host,
        player: Player,
        holder: TableHolder,
        make_menu: Callable[[], Scene],
        make_table: Callable[[Play], Scene],
    ) -> None:
        self._shell, self._host, self._player, self._holder = shell, host, player, holder
        self._make_menu, self._make_table = make_menu, make_table

    def work(self, events: Sequence[Event], is_at_rest: bool) -> float:
        """Ends each frame. Says how long until it has more to do."""
        return FOREVER
