"""A deal's number, typed on a keypad or a keyboard."""

from functools import partial

import pygame

from game.engine.deals import parse_deal
from game.engine.errors import BadInput
from game.engine.phrases import say, say_as
from game.engine.rules import Rules
from game.player.settings import FieldRecord, Settings
from game.solver.solve import Solution
from game.ui.services.game_starter import GameStarter, check_deal
from game.ui.toolkit import widgets
from game.ui.toolkit.dialog import Dialog
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.pages import Sheet
from game.ui.toolkit.scene import Shell
from game.ui.toolkit.searches import Search
from game.ui.toolkit.widgets import TOUCH, Button

_LONGEST = 12


class Keypad(Sheet):
    title = say("Deal number")
    widest = 360
    widest_on_its_side = 600

    def __init__(
        self, shell: Shell, rules: Rules, settings: FieldRecord[Settings], starter: GameStarter
    ) -> None:
        super().__init__(shell)
        self._rules, self._settings, self._starter = rules, settings, starter
        self._typed = self._complaint = ""
        self._checking: Search[Solution] | None = None
        self._deal = Button("deal", say_as("verb", "Deal"), self._submit, primary=True)

    def fill(self, flow: Flow) -> None:
        flow.split(self._fill_display, self._fill_keys, least=400 / flow.canvas.text_scale)

    def _fill_display(self, flow: Flow) -> None:
        canvas = flow.canvas
        theme = flow.canvas.theme
        box = flow.take(54, 8)
        canvas.panel(box, theme.panel, 14, theme.accent if self._complaint else None, 1.5)
        shown, colour = (self._typed, theme.ink) if self._typed.strip() else (say("1 to 999999"), theme.muted)
        canvas.text(shown, box.cx, box.cy, 32, colour, "title", "centre", box.w - 16)
        typed = self._typed.strip()
        name = say("Deal number: {typed}", typed=typed) if typed else say("Deal number: none yet")
        canvas.describe("text", name, box, "typed")
        checking = say("Checking that it can be won…") if self._checking else ""
        flow.text(self._complaint or checking or self._rules.title, 14, not self._complaint, "centre")

    def _fill_keys(self, flow: Flow) -> None:
        digits = [Button(f"digit:{digit}", digit, partial(self._type, digit)) for digit in "0123456789"]
        zero, *one_to_nine = digits
        erase = Button("delete", "", partial(self._type, "\b"), "delete", name=say("Delete"))
        keys = [*one_to_nine, erase, zero, self._deal]
        height = TOUCH if flow.canvas.view.safe.h < 520 else 52
        for row in range(4):
            for cell, key in zip(flow.take(height, 6).across(3, 6), keys[3 * row :], strict=False):
                widgets.pill(flow.canvas, cell, key, radius=14, size=22 if key in digits else 0)

    def key(self, event: pygame.event.Event) -> bool:
        is_on_a_key = self.shell.focus.id not in ("", self._deal.element_id)
        is_typed = event.unicode.isprintable() and not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not is_on_a_key:
            self._submit()
        elif event.key == pygame.K_BACKSPACE:
            self._type("\b")
        elif event.unicode and is_typed and not (event.key == pygame.K_SPACE and is_on_a_key):
            self._type(event.unicode)
            self.shell.focus.move_to(self._deal.element_id)  # so that Enter deals
        else:
            return False
        return True

    def _type(self, letter: str) -> None:
        self._typed = self._typed[:-1] if letter == "\b" else (self._typed + letter)[:_LONGEST]
        self._complaint = ""
        self._stop_checking()
        self.shell.announce(self._typed)

    def _submit(self) -> None:
        try:
            deal = parse_deal(self._typed)
        except BadInput as error:
            self._complaint = error.args[0]
            self.shell.announce(self._complaint)
            return
        self._stop_checking()
        if self._settings.value.solvable_only:
            self._checking = check_deal(self, self._rules, deal, partial(self._checked, deal))
        else:
            self._starter.start(self._rules, deal)

    def _stop_checking(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._checking = None

    def _checked(self, deal: int, warning: str) -> None:
        self._checking = None
        self.refresh()
        start = partial(self._starter.start, self._rules, deal)
        if warning:
            play = Button("play", say("Play it anyway"), start)
            another = Button("another", say("Pick another"), self.nav.pop, primary=True)
            self.nav.push(Dialog(self.shell, say("Deal #{deal}", deal=deal), warning, play, another))
        else:
            start()
