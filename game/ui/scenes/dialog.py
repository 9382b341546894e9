"""A question, or a piece of news that needs an answer."""

from typing import TYPE_CHECKING

from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Dialog(Sheet):
    def __init__(self, app: "App", title: str, words: str, *answers: Button) -> None:
        super().__init__(app)
        self.title, self._words, self._answers = title, words, answers
        app.host.announce(f"{title}. {words}")

    def fill(self, flow: Flow) -> None:
        flow.text(self._words)
        flow.take(0, 4)
        flow.buttons(*self._answers)
