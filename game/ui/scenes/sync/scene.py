"""Turning sync on and off, and saying how it stands."""

from collections.abc import Callable

from game.engine.phrases import say
from game.player.player import Player
from game.player.storage import StorageError
from game.player.sync.protocol import CODE_SECONDS, Invitation
from game.ui.parts.sync_status import sync_status
from game.ui.scenes.sync.asking import AskingSheet
from game.ui.scenes.sync.code_pad import CodePad
from game.ui.scenes.sync.showing import CodeSheet, RecoverySheet
from game.ui.services.screens import Screens
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit import joined
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button

_ABOUT = say(
    "Your History, daily deals, puzzles and games in progress can follow you to your other devices. There is "
    "no account: the server keeps a copy of your games, and nothing about you."
)
_STATUS_SECONDS = 20  # between looks at how long ago it was


class SyncSheet(AskingSheet):
    title = say("Play on another device")

    def __init__(self, shell: Shell, sync: SyncRunner, player: Player, screens: Screens) -> None:
        super().__init__(shell, sync)
        self._player, self._screens = player, screens
        self._opened_at = self._refreshed_at = shell.now
        sync.hurry()

    def update(self) -> float:
        if self.shell.now < self._opened_at + CODE_SECONDS:
            self.sync.keep_up()
        if self.shell.now >= self._refreshed_at + _STATUS_SECONDS:
            self._refreshed_at = self.shell.now
            self.refresh()
        return min(super().update(), _STATUS_SECONDS)

    def fill(self, flow: Flow) -> None:
        if self.sync.is_on:
            flow.split(self._fill_status, self._fill_choices, share=0.55)
        else:
            flow.text(_ABOUT, 15)
            self._fill_codes(flow)

    def _fill_status(self, flow: Flow) -> None:
        flow.text(sync_status(self.sync, self._player.now()))
        if self.sync.failure:
            flow.buttons(Button("retry", say("Retry"), self.sync.hurry, "refresh-cw"))
        self._fill_codes(flow)

    def _fill_codes(self, flow: Flow) -> None:
        flow.text(say("Show a code on one device, and enter it on the other."), 14, muted=True)
        flow.buttons(
            Button("enter-code", say("Enter a code"), self._enter_code),
            Button("show-code", say("Show a code"), self._invite, primary=True, disabled=self.is_asking),
        )
        self.fill_outcome(flow)

    def _fill_choices(self, flow: Flow) -> None:
        flow.link(Button("recovery", RecoverySheet.title, self._show_recovery_link, "link"))
        about_leaving = say("This device keeps its games, and no longer sends or receives any.")
        self._risky_link(flow, say("Stop on this device"), about_leaving, "leave", self._leave)
        about_deleting = say(
            "Sync stops on all your devices, and the recovery link with it. Each device keeps its games."
        )
        self._risky_link(flow, say("Delete the server's copy"), about_deleting, "delete", self._delete)

    def _risky_link(self, flow: Flow, label: str, words: str, name: str, action: Callable[[], None]) -> None:
        def confirmed() -> None:
            self.nav.pop()
            action()

        cancel = Button("cancel", say("Cancel"), self.nav.pop, primary=True)
        confirm = Button("confirm", say("Delete") if name == "delete" else say("Stop"), confirmed)
        flow.link(
            Button(name, label, lambda: self.nav.push(Dialog(self.shell, label, words, confirm, cancel)))
        )

    def _invite(self) -> None:
        self.ask(self.sync.client.invite(), lambda code: self.nav.push(self._screens.make(CodeSheet, code)))

    def _enter_code(self) -> None:
        self.complaint = ""
        self.nav.push(self._screens.make(CodePad))

    def _show_recovery_link(self) -> None:
        if state := self.sync.client.state:
            self.nav.push(self._screens.make(RecoverySheet, state.secret))

    def _leave(self) -> None:
        try:
            self.sync.client.leave()
        except StorageError as error:
            self.complain(error.args[0])

    def _delete(self) -> None:
        """The player hears how it went, wherever they are by then."""
        tell = self.shell.notices.news
        self.shell.notices.remark(say("Asking the server…"))
        self.sync.ask(
            self.sync.client.delete(),
            lambda _: tell(say("The server's copy has been deleted")),
            lambda cause: tell(say("{cause}. Its copy may still be there, so try again.", cause=cause)),
        )


class InvitationSheet(AskingSheet):
    """A link may come from anyone, so it does nothing until the player says so."""

    def __init__(self, shell: Shell, sync: SyncRunner, screens: Screens, invitation: Invitation) -> None:
        super().__init__(shell, sync)
        self._screens, self._invitation = screens, invitation
        self.title = SyncSheet.title if invitation.kind == "join" else RecoverySheet.title

    def fill(self, flow: Flow) -> None:
        words: str = say(
            "This device will share its games with the devices that the link came from, and get theirs. "
            "Go on only if the link is your own."
        )
        if self.sync.is_on:
            words = joined.sentences(words, say("It will stop syncing with any others."))
        flow.text(words, 15)
        flow.buttons(
            Button("cancel", say("Cancel"), self.nav.pop),
            Button("join", say("Connect"), self._join, primary=True, disabled=self.is_asking),
        )
        self.fill_outcome(flow)

    def _join(self) -> None:
        self.ask(self.sync.client.join(self._invitation), lambda _: self.nav.replace(self._screens.sync()))
