"""Saving all of a player's data to a file, and restoring from one."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.backup import make_backup, restore
from game.player.backup_file import NAME_PATTERN, file_name, format_backup, parse_backup
from game.player.storage import StorageError
from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.scenes.dialog import Dialog
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App

_MOST_LISTED = 4
_SAFARI_RULE = say(
    "Safari erases a site's data after seven days of use without a visit to it. Added to your Home Screen "
    "or Dock, the game is spared, but starts empty: save a backup here, and restore it there."
)


def fill_backup(flow: Flow, app: "App") -> None:
    flow.heading("Backup")
    about = "One file holds your games, results, streak and settings. Restoring adds to what is here."
    flow.text(about, 13, muted=True)
    if app.host.storage_expires:
        flow.text(_SAFARI_RULE, 13, muted=True)
    picks = app.host.can_pick_file
    choose = app.host.pick_file if picks else lambda: app.push(BackupFiles(app))
    flow.buttons(
        Button("Save", partial(save_to_file, app), "download", name="Save a backup"),
        Button("Restore", choose, "upload", name="Restore a backup", picks_file=picks),
    )


def save_to_file(app: "App") -> None:
    name = file_name(app.today)
    try:
        path = app.host.save_file(name, format_backup(make_backup(app.player)))
    except StorageError as error:
        _tell(app, "No backup was saved", say("{cause}.", cause=error))
        return
    if path:
        _tell(
            app,
            "Backup saved",
            say("It is {name}, in your {folder} folder.", name=path.name, folder=path.parent.name),
        )
    else:
        app.notices.news(say("Your browser was asked to download {name}.", name=name))


def restore_from(app: "App", data: bytes | None) -> None:
    if isinstance(app.scene, BackupFiles):
        app.pop()
    try:
        if data is None:
            raise BadInput(say("The file could not be read."))
        app.put_away()
        restore(app.player, parse_backup(data))
    except BadInput as error:
        title, words = "Not restored", say("{reason} Nothing was changed.", reason=error)
    except StorageError as error:
        title = "Not all restored"
        words = say("{cause}. Nothing was lost, and restoring again will add the rest.", cause=error)
    else:
        title = "Backup restored"
        words = say(
            "Its results and statistics are added to yours. Where you had a game going, the backup's is "
            "under Earlier games."
        )
    app.follow_storage()
    _tell(app, title, words)


def safari_warning(app: "App") -> Dialog:
    def save() -> None:
        app.pop()
        save_to_file(app)

    answers = Button("Got it", app.pop), Button("Save a backup", save, primary=True)
    return Dialog(app, "Keep your games safe", _SAFARI_RULE, *answers)


def _tell(app: "App", title: str, words: str) -> None:
    app.push(Dialog(app, title, words, Button("OK", app.pop, primary=True)))


class BackupFiles(Sheet):
    """Where there is no file picker."""

    title = "Restore a backup"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._paths = app.host.downloads(NAME_PATTERN)[:_MOST_LISTED]

    def fill(self, flow: Flow) -> None:
        if self._paths:
            flow.text("Choose one from your downloads, or drop a backup file on this window.", 15)
        else:
            flow.text("There is none among your downloads. Drop a backup file on this window.", 15)
        for path in self._paths:
            flow.link(Button(path.name, partial(self.app.host.choose_file, path)))
