"""A question, or a piece of news that needs an answer."""

from game.ui.toolkit import joined
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import Button


class Dialog(Sheet):
    def __init__(self, shell: Shell, title: str, words: str, *answers: Button) -> None:
        super().__init__(shell)
        self.title, self._words, self._answers = title, words, answers
        shell.announce(joined.with_stops(title, words))

    def fill(self, flow: Flow) -> None:
        flow.text(self._words)
        flow.take(0, 4)
        flow.buttons(*self._answers)
