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
        self._talk: Talk[object] | None = None
        self.complaint = ""

    @property
    def is_asking(self) -> bool:
        return self._talk is not None

    def ask(self, talk: Talk[T], then: Callable[[T], object]) -> None:
        """Leaving the sheet before the answer comes takes the request back."""

        def done(answer: T) -> None:
            self._talk = None
            then(answer)

        self._talk, self.complaint = talk, ""
        self.sync.ask(talk, done, self.complain)

    def covered(self) -> None:
        super().covered()
        self.sync.give_up(self._talk)
        self._talk = None

    def complain(self, cause: str) -> None:
        self._talk, self.complaint = None, say("{cause}.", cause=cause)
        self.shell.announce(self.complaint)

    def fill_outcome(self, flow: Flow, otherwise: str = "") -> None:
        if words := say("Asking the server…") if self.is_asking else self.complaint or otherwise:
            flow.text(words, 14, muted=not self.complaint, align="centre")
