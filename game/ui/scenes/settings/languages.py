"""The list of languages, each by its own name."""

from collections.abc import Callable
from functools import partial

from game.engine.phrases import say, say_as
from game.player.languages import LANGUAGES, Language
from game.player.settings import FieldRecord, Settings
from game.resources import asset
from game.ui.render.geometry import Box
from game.ui.services.language_choice import LanguageChoice
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH

_GAP = 6


class LanguageList(Sheet):
    title = say("Language")
    widest_on_its_side = 640

    def __init__(
        self,
        shell: Shell,
        settings: FieldRecord[Settings],
        change: Callable[..., None],
        choice: LanguageChoice,
    ) -> None:
        super().__init__(shell)
        self._settings, self._change, self._choice = settings, change, choice
        self._is_leaving = False  # as soon as the language has arrived

    def fill(self, flow: Flow) -> None:
        width = flow.width / flow.canvas.text_scale
        across = 4 if width > 480 else 2 if width > 230 else 1
        options = [None, *(LANGUAGES[code] for code in self.shell.site.languages)]
        rows = [flow.take(TOUCH + flow.canvas.growth(8), _GAP) for _ in range(0, len(options), across)]
        for language, cell in zip(
            options, (c for row in rows for c in row.across(across, _GAP)), strict=False
        ):
            self._paint_option(flow.canvas, cell, language)
        flow.take(0, 4)
        if self._is_leaving and self._choice.is_fetching:
            flow.text(say("Downloading…"), 13, muted=True)
        else:
            flow.text(say("Translated by an AI model, and not checked by native speakers."), 13, muted=True)

    def update(self) -> float:
        if self._is_leaving and not self._choice.is_fetching:
            self.close()
        return super().update()

    def _paint_option(self, canvas: Canvas, box: Box, language: Language | None) -> None:
        setting, theme = self._settings.value.language, canvas.theme
        code, name = (language.code, language.name) if language else ("", say_as("language", "Automatic"))
        on = code == (setting if setting in self.shell.site.languages else "")
        # The fonts of another script have not been downloaded, so its name has a tiny font of its own.
        face = f"names/{code}" if asset(f"fonts/names/{code}.ttf").exists() else "bold"
        canvas.panel(box, theme.accent if on else theme.raised, 14)
        canvas.text(
            name, box.cx, box.cy, 16, theme.on_accent if on else theme.ink, face, "centre", box.w - 12
        )
        choose = partial(self._choose, code)
        option_id = f"option:language:{code or 'automatic'}"
        canvas.add(Element(option_id, "option", name, box, choose, 14, on, language=code))

    def _choose(self, code: str) -> None:
        self._change(language=code)
        self._choice.try_again()
        self._is_leaving = True
