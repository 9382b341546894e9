"""A sheet from which the player asks something of the server."""

from collections.abc import Callable
from typing import TypeVar

from game.engine.phrases import say
from game.player.sync.client import Talk
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell

T = TypeVar("T")


class AskingSheet(Sheet):
    widest_on_its_side = 680

    def __init__(self, shell: Shell, sync: SyncRunner) -> None:
        super().__init__(shell)
        self.sync = sync
        self.is_asking = False
        self.complaint = ""

    def ask(self, talk: Talk[T], then: Callable[[T], object]) -> None:
        """`then` is called only if the sheet is still on top."""

        def done(answer: T) -> None:
            self.is_asking = False
            if self.is_on_top:
                then(answer)

        self.is_asking, self.complaint = True, ""
        self.sync.ask(talk, done, self.complain)

    def complain(self, cause: str) -> None:
        self.is_asking, self.complaint = False, say("{cause}.", cause=cause)
        self.shell.announce(self.complaint)

    def fill_outcome(self, flow: Flow, otherwise: str = "") -> None:
        if words := say("Asking the server…") if self.is_asking else self.complaint or otherwise:
            flow.text(words, 14, muted=not self.complaint, align="centre")
