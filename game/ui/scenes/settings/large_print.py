"""The size of text and the cards' faces: parts of Settings, and a sheet one tap from the first screens."""

from collections.abc import Callable
from functools import partial

from game.engine.phrases import say, say_as
from game.player.settings import FieldRecord, Settings
from game.ui.render.art.cards import CLASSIC, LARGE_PRINT
from game.ui.scenes.settings import samples
from game.ui.scenes.settings.previews import TILE_GAP, Previews
from game.ui.toolkit import formats
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell

_TEXT_SIZES = 100, 125, 150, 175, 200
_FACES = Previews(
    "faces",
    say("Card faces"),
    {"": say("Automatic"), CLASSIC: say("Classic"), LARGE_PRINT: say("Large print")},
    samples.paint_faces,
)


def fill_text_size(flow: Flow, chosen: int, change: Callable[..., None]) -> None:
    title = say("Text size")
    labels = {str(size): formats.percent(size, 100) for size in _TEXT_SIZES}
    flow.heading(title)
    flow.options("text_size", labels, str(chosen), lambda size: change(text_size=int(size)), title)


def fill_faces(flow: Flow, change: Callable[..., None]) -> None:
    height = samples.faces_height(flow.canvas.view, (flow.width - 2 * TILE_GAP) / len(_FACES.titles))
    _FACES.fill(flow, flow.canvas.look.faces, change, height)


class LargePrintSheet(Sheet):
    title = say_as("heading", "Large print")
    widest_on_its_side = 680

    def __init__(
        self, shell: Shell, settings: FieldRecord[Settings], change_settings: Callable[..., None]
    ) -> None:
        super().__init__(shell)
        self._settings, self._change = settings, change_settings

    def fill(self, flow: Flow) -> None:
        text_size = partial(fill_text_size, chosen=self._settings.value.text_size, change=self._change)
        flow.split(text_size, partial(fill_faces, change=self._change))
        flow.take(0, 4)
