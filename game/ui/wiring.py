"""Makes the services. A scene gets one by giving a parameter its name: see `services/screens.py`."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.host.base import Host
from game.player.player import Player
from game.ui.services.early_picture import EarlyPicture
from game.ui.services.game_starter import GameStarter
from game.ui.services.language_choice import LanguageChoice
from game.ui.services.link_opener import LinkOpener
from game.ui.services.puzzle_opener import PuzzleOpener
from game.ui.services.result_sender import ResultSender
from game.ui.services.screens import Screens
from game.ui.services.sharing import Sharing
from game.ui.services.sounds import Sounds
from game.ui.services.storage_watch import StorageWatch
from game.ui.services.sync_runner import SyncRunner
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Shell

if TYPE_CHECKING:
    from game.ui.scenes.settings.backup import Backups


class Wiring:
    def __init__(
        self, host: Host, player: Player, shell: Shell, stack: SceneStack, language: LanguageChoice
    ) -> None:
        self.host, self.player, self.shell, self.language = host, player, shell, language
        self.settings, self.screens = player.settings, Screens(self)
        self.sounds = Sounds(host, player.settings)
        self.sharing = Sharing(host, shell)
        self.sender = ResultSender(host, player)
        self.holder = TableHolder(host, player, self.sender, stack, shell.notices, shell.chores, self.screens)
        self.starter = GameStarter(player, self.holder, stack, host.site)
        self.puzzles = PuzzleOpener(shell, player, self.sharing, self.screens)
        self.sync = SyncRunner(shell, host, player, self.holder)
        self.links = LinkOpener(
            shell, player, self.holder, self.starter, language, host, self.puzzles, self.sync, self.screens
        )
        self.storage_watch = StorageWatch(
            shell, host, player, self.holder, lambda: self.backups.warn_of_safari()
        )
        self.early_picture = EarlyPicture(shell, host, player, self.holder, self.screens)

    @cached_property
    def backups(self) -> "Backups":
        from game.ui.scenes.settings.backup import Backups  # most visits can do without it

        return Backups(self.shell, self.host, self.player, self.holder, self.sync.is_offered)

    def change_settings(self, **changes: Any) -> None:
        self.settings.change(**changes)
        self.sender.hurry()
