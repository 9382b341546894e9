"""Saving all of a player's data to a file, and restoring from one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.host.base import Host
from game.player.backup import make_backup, restore
from game.player.backup_file import NAME_PATTERN, file_name, format_backup, parse_backup
from game.player.player import Player
from game.player.storage import StorageError
from game.ui.services.table_holder import TableHolder
from game.ui.toolkit import joined
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_MOST_LISTED = 4
_SIDE_BY_SIDE = 430  # from this width, the buttons stand beside the words
_SAFARI_RULE = say(
    "Safari erases a site's data after seven days of use without a visit to it. Added to your Home Screen "
    "or Dock, the game is spared, but starts empty: save a backup here, and restore it there."
)


class Backups:
    """A part of Settings, and the dialogs that it leads to."""

    def __init__(
        self, shell: Shell, host: Host, player: Player, holder: TableHolder, offers_sync: bool
    ) -> None:
        self._offers_sync = offers_sync
        self._shell = shell
        self._nav = shell.nav
        self._host = host
        self._player = player
        self._holder = holder

    def fill(self, flow: Flow) -> None:
        flow.heading(say("Backup"))
        if flow.width < _SIDE_BY_SIDE * flow.canvas.text_scale:
            self._fill_words(flow)
            self._fill_buttons(flow)
        else:
            flow.columns((self._fill_words, 0.46), (self._fill_buttons, 0.54), gutter=10)

    def _fill_words(self, flow: Flow) -> None:
        about = say(
            "One file holds your games, results, streak and settings. Restoring adds to what is here."
        )
        flow.text(about, 13, muted=True)
        if self._host.storage_expires:
            flow.text(self._safari_advice(), 13, muted=True)

    def _fill_buttons(self, flow: Flow) -> None:
        picks = self._host.can_pick_file
        choose = self._host.pick_file if picks else self._list_downloads
        flow.buttons(
            Button("save-backup", say("Save"), self._save, "download", name=say("Save a backup")),
            Button(
                "restore-backup",
                say("Restore"),
                choose,
                "upload",
                name=say("Restore a backup"),
                in_tap="pick file" if picks else "",
            ),
        )

    def warn_of_safari(self) -> None:
        def save() -> None:
            self._nav.pop()
            self._save()

        answers = (
            Button("ok", say("Got it"), self._nav.pop),
            Button("save-backup", say("Save a backup"), save, primary=True),
        )
        self._nav.push(Dialog(self._shell, say("Keep your games safe"), self._safari_advice(), *answers))

    def restore(self, data: bytes | None) -> None:
        """`data` is None for a file that could not be read."""
        if isinstance(self._nav.top, BackupFiles):
            self._nav.pop()
        self._holder.pause_clock()
        try:
            if data is None:
                raise BadInput(say("The file could not be read."))
            restore(self._player, parse_backup(data, self._player.now()))
        except BadInput as error:
            title = say("Not restored")
            words: str = say("{reason} Nothing was changed.", reason=error.args[0])
        except StorageError as error:
            title = say("Not all restored")
            words = say(
                "{cause}. Nothing was lost, and restoring again will add the rest.", cause=error.args[0]
            )
        else:
            title = say("Backup restored")
            words = say(
                "Its results and statistics are added to yours. Its games are on the menu or, where you had "
                "another going, in History."
            )
        self._holder.follow_storage()
        self._tell(title, words)

    def _safari_advice(self) -> str:
        advice: list[str] = [_SAFARI_RULE]
        if self._host.install_way() == "share sheet":
            # Translators: use the names that an iPhone in your language gives these two.
            advice.append(say("To add it, tap the browser's Share button, then Add to Home Screen."))
        if self._offers_sync:
            advice.append(say("You can also turn on sync in Settings, and keep its recovery link."))
        return joined.sentences(*advice)

    def _save(self) -> None:
        name = file_name(self._player.today())
        try:
            path = self._host.save_file(name, format_backup(make_backup(self._player)))
        except StorageError as error:
            self._tell(say("No backup was saved"), say("{cause}.", cause=error.args[0]))
            return
        if path:
            where = say("It is {name}, in your {folder} folder.", name=path.name, folder=path.parent.name)
            self._tell(say("Backup saved"), where)
        elif self._host.shares_files:
            share = Button("share-backup", say("Share"), self._nav.pop, "share-2", True, in_tap="share file")
            words = say("Save it to your files, or send it to another device.")
            self._nav.push(Dialog(self._shell, say("The backup is ready"), words, share))
        else:
            self._shell.notices.news(say("Your browser was asked to download {name}.", name=name))

    def _list_downloads(self) -> None:
        paths = self._host.downloads(NAME_PATTERN)[:_MOST_LISTED]
        self._nav.push(BackupFiles(self._shell, paths, self._host.choose_file))

    def _tell(self, title: str, words: str) -> None:
        self._nav.push(
            Dialog(self._shell, title, words, Button("ok", say("OK"), self._nav.pop, primary=True))
        )


class BackupFiles(Sheet):
    """Where there is no file picker."""

    title = say("Restore a backup")

    def __init__(self, shell: Shell, paths: list[Path], choose: Callable[[Path], None]) -> None:
        super().__init__(shell)
        self._paths, self._choose = paths, choose

    def fill(self, flow: Flow) -> None:
        if self._paths:
            flow.text(say("Choose one from your downloads, or drop a backup file on this window."), 15)
        else:
            flow.text(say("There is none among your downloads. Drop a backup file on this window."), 15)
        for number, path in enumerate(self._paths):
            flow.link(Button(f"file:{number}", path.name, partial(self._choose, path)))
