"""A code from another device: tapped in, typed, or pasted with or without its link."""

from functools import partial

import pygame

from game.engine.errors import BadInput
from game.engine.phrases import say
from game.player.sync.protocol import CODE_LENGTH, CODE_LETTERS, format_code, parse_invitation
from game.ui.scenes.sync.asking import AskingSheet
from game.ui.services.sync_runner import SyncRunner
from game.ui.toolkit import widgets
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.widgets import TOUCH, Button

_LONGEST = 300  # for a link
_KEY_GAP = 5


class CodePad(AskingSheet):
    title = say("Enter a code")
    widest = 380

    def __init__(self, shell: Shell, sync: SyncRunner) -> None:
        super().__init__(shell, sync)
        self._typed = ""

    @property
    def _letters(self) -> str:
        return "".join(filter(str.isalnum, self._typed)).upper()

    def fill(self, flow: Flow) -> None:
        canvas, theme = flow.canvas, flow.canvas.theme
        box = flow.take(50, 8)
        canvas.panel(box, theme.panel, 14, theme.accent if self.complaint else None, 1.5)
        is_link = "#" in self._typed
        shown = f"…{self._typed[-16:]}" if is_link else format_code(self._letters[-CODE_LENGTH - 4 :])
        canvas.text(shown, box.cx, box.cy, 30, theme.ink, "title", "centre", box.w - 16)
        if shown:
            canvas.describe("text", shown, box, "typed")
        self.fill_outcome(flow, say("Twelve letters"))
        columns = 10 if flow.width >= 10 * (TOUCH + _KEY_GAP) else 5
        for start in range(0, len(CODE_LETTERS), columns):
            cells = flow.take(TOUCH, _KEY_GAP).across(columns, _KEY_GAP)
            for cell, letter in zip(cells, CODE_LETTERS[start:], strict=False):
                key = Button(f"letter:{letter}", letter, partial(self._type, letter))
                widgets.pill(canvas, cell, key, radius=12, size=20)
        flow.take(0, 3)
        flow.buttons(
            Button("delete", "", self._erase, "delete", name=say("Delete")),
            Button("join", say("Connect"), self._submit, primary=True, disabled=self.is_asking),
        )

    def key(self, event: pygame.event.Event) -> bool:
        is_on_a_key = self.shell.focus.id not in ("", "button:join")
        is_typed = event.unicode.isprintable() and not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not is_on_a_key:
            self._submit()
        elif event.key == pygame.K_BACKSPACE:
            self._erase()
        elif event.unicode and is_typed and not (event.key == pygame.K_SPACE and is_on_a_key):
            is_other_script = not event.unicode.isascii() and pygame.K_a <= event.key <= pygame.K_z
            self._type(chr(event.key) if is_other_script else event.unicode)
            self.shell.focus.move_to("button:join")  # so that Enter connects
        else:
            return False
        return True

    def _type(self, letter: str) -> None:
        self._typed, self.complaint = (self._typed + letter)[:_LONGEST], ""

    def _erase(self) -> None:
        """The last letter; or all of a link."""
        self._typed, self.complaint = "" if "#" in self._typed else self._letters[:-1], ""

    def _submit(self) -> None:
        try:
            invitation = parse_invitation(self._typed)
        except BadInput as error:
            self.complain(error.args[0])
            return
        if not self.is_asking:
            self.ask(self.sync.client.join(invitation), lambda _: self.nav.pop())
