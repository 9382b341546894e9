"""Starting a game: the choice of variant, and a deal's number typed on a keypad or a keyboard."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.engine.deals import parse_deal
from game.engine.errors import BadInput
from game.engine.games import GAMES, family_of
from game.engine.rules import Rules
from game.solver.solve import Solution, solve
from game.ui import opening, widgets
from game.ui.flow import Flow
from game.ui.scene import Sheet
from game.ui.scenes.dialog import Dialog
from game.ui.widgets import TOUCH, Button

if TYPE_CHECKING:
    from game.ui.app import App

_LONGEST = 12


class NewGame(Sheet):
    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self.title, self._rules = f"New {rules.family} game", rules

    def fill(self, flow: Flow) -> None:
        app, rules, family = self.app, self._rules, family_of(self._rules)
        if len(family) > 1:
            flow.options("", {each.name: each.variant for each in family}, rules.name, self._choose)
        winnable = app.settings.solvable_only
        flow.text(
            f"The deal will be {'one that can be won' if winnable else 'picked at random'}.", 14, muted=True
        )
        flow.buttons(
            Button("Deal number", lambda: app.replace(Keypad(app, rules)), "hash"),
            Button("Deal", partial(opening.new_game, app, rules), primary=True),
        )

    def _choose(self, name: str) -> None:
        self._rules = GAMES[name]


class Keypad(Sheet):
    title = "Deal number"
    widest = 360
    widest_on_its_side = 600

    def __init__(self, app: "App", rules: Rules) -> None:
        super().__init__(app)
        self._rules, self._typed, self._complaint = rules, "", ""

    def fill(self, flow: Flow) -> None:
        flow.split(self._fill_display, self._fill_keys, least=400)

    def _fill_display(self, flow: Flow) -> None:
        canvas, theme, box = flow.canvas, flow.canvas.theme, flow.take(54, 8)
        canvas.panel(box, theme.panel, 14, theme.accent if self._complaint else None, 1.5)
        shown, colour = (self._typed, theme.ink) if self._typed.strip() else ("1 to 999999", theme.muted)
        canvas.text(shown, box.cx, box.cy, 32, colour, "title", "centre", box.w - 16)
        canvas.describe("text", f"Deal number: {self._typed.strip() or 'none yet'}", box, "typed")
        checking = "Checking that it can be won…" if self.searches else ""
        flow.text(self._complaint or checking or self._rules.title, 14, not self._complaint, "centre")

    def _fill_keys(self, flow: Flow) -> None:
        digits = [Button(digit, partial(self._type, digit)) for digit in "1234567890"]
        erase = Button("", partial(self._type, "\b"), "delete", name="Delete")
        keys = [*digits[:9], erase, digits[9], Button("Deal", self._submit, primary=True)]
        height = TOUCH if flow.canvas.view.safe.h < 520 else 52
        for row in range(4):
            for cell, key in zip(flow.take(height, 6).across(3, 6), keys[3 * row :], strict=False):
                widgets.pill(flow.canvas, cell, key, radius=14, size=22 if key.label.isdigit() else 0)

    def key(self, event: pygame.event.Event) -> bool:
        controls = self.app.controls
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and controls.focus in ("", "button:Deal"):
            self._submit()
        elif event.key == pygame.K_BACKSPACE:
            self._type("\b")
        elif (
            event.unicode.isprintable()
            and event.unicode
            and not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        ):
            if event.key == pygame.K_SPACE and controls.focus not in ("", "button:Deal"):
                return False
            self._type(event.unicode)
            controls.focus_on("button:Deal")  # so that Enter deals
        else:
            return False
        return True

    def _type(self, letter: str) -> None:
        self._typed = self._typed[:-1] if letter == "\b" else (self._typed + letter)[:_LONGEST]
        self._complaint = ""
        self.searches.clear()
        self.app.host.announce(self._typed)

    def _submit(self) -> None:
        try:
            deal = parse_deal(self._typed)
        except BadInput as error:
            self._complaint = str(error)
            self.app.host.announce(self._complaint)
            return
        if self.app.settings.solvable_only:
            checking = solve(self._rules, self._rules.deal(deal))
            self.search(
                "check", checking, partial(self._checked, deal), opening.CHECK_SECONDS, Solution("unknown")
            )
        else:
            opening.start(self.app, self._rules, deal)

    def _checked(self, deal: int, solution: Solution) -> None:
        self.refresh()
        app, start = self.app, partial(opening.start, self.app, self._rules, deal)
        if news := opening.DEAL_NEWS.get(solution.verdict):
            answers = Button("Play it anyway", start), Button("Pick another", app.pop, primary=True)
            app.push(Dialog(app, f"Deal #{deal}", news.format(deal), *answers))
        else:
            start()
