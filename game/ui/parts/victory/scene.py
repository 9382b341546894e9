"""A celebration at full brightness, and beside it a panel with the result and the ways on."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.engine.cards import Card
from game.engine.phrases import say
from game.player.figures import Figures
from game.ui.board.celebrations.base import Celebration
from game.ui.board.celebrations.cascade import Cascade
from game.ui.board.celebrations.ring import MIDDLE, Ring
from game.ui.board.layout import Spot
from game.ui.parts.victory.inscription import Inscription, paint_inscription
from game.ui.parts.victory.layout import VictoryLayout, lay_out_victory, panel_width
from game.ui.render.art.surfaces import translucent
from game.ui.render.geometry import Box, ease_out
from game.ui.render.look import Look
from game.ui.render.renderer import Item, shifted
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.flow import Flow
from game.ui.toolkit.gestures import Gesture
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.timestep import STEP
from game.ui.toolkit.widgets import Button

_HEADER = 46
_PAD = 14
_RISE = 36
_RISE_SECONDS = 0.2
_ROOMY = 620  # from this height of screen, the main button has a row to itself


class Throw(NamedTuple):
    """The cards as they lay at the win."""

    cards: dict[Card, Spot]
    wins: int  # so far; the two celebrations take turns by it


def throw_of(cards: dict[Card, Spot] | None, every_game: Mapping[str, Figures]) -> Throw | None:
    return Throw(cards, sum(each.won for each in every_game.values())) if cards else None


class _Show(NamedTuple):
    look: Look
    layout: VictoryLayout
    celebration: Celebration


class Victory(Scene):
    title = say("You won")
    slides_in = False
    caption = ""  # heads the panel
    room_to_come = 0.0  # for what the panel may yet get from a server

    def __init__(self, shell: Shell, throw: Throw | None) -> None:
        """With no throw, or with motion off, the ring stands complete and the result is there at once."""
        super().__init__(shell)
        self._throw = None if shell.animations_off else throw
        self._show: _Show | None = None
        self._result_age = None if self._throw else _RISE_SECONDS
        self._items_under_panel = 0

    @abstractmethod
    def inscription(self) -> Inscription: ...

    @abstractmethod
    def fill(self, flow: Flow) -> None: ...

    @abstractmethod
    def ways(self) -> list[Button]:
        """The main one first."""

    def gesture(self, gesture: Gesture) -> None:
        if gesture.kind in ("tap", "drop"):
            self._show_result()

    def key(self, event: pygame.event.Event) -> bool:
        skips = self._result_age is None and event.key in (pygame.K_RETURN, pygame.K_SPACE)
        if skips:
            self._show_result()
        return skips

    def close(self) -> None:
        if self._result_age is None:
            self._show_result()
        else:
            self.nav.pop()

    def step(self) -> None:
        super().step()
        celebration = self._fitted().celebration
        if not celebration.over:
            celebration.step(STEP)
        if self._result_age is not None:
            self._result_age += STEP
        elif celebration.time >= celebration.result_at:
            self._show_result()

    def update(self) -> float:
        is_over = self._fitted().celebration.over and (self._result_age or 0) >= _RISE_SECONDS
        return super().update() if is_over else 0

    def background(self) -> pygame.Surface:
        return self._fitted().celebration.background

    def items(self, ahead: float) -> list[Item]:
        items, split = self.canvas.items, self._items_under_panel
        drop = self.shell.look.view.px(_RISE * (1 - ease_out((self._result_age or 0) / _RISE_SECONDS)))
        return self._fitted().celebration.items(ahead) + items[:split] + shifted(items[split:], 0, drop)

    def notice_area(self, canvas: Canvas) -> Box:
        ring = self._fitted().layout.ring
        return ring.grown(min(max(300 - ring.w, 0) / 2, ring.x), 0)

    def compose(self, canvas: Canvas) -> None:
        layout = self._fitted().layout
        disc = layout.ring.grown(*[-layout.ring.w * (1 - MIDDLE) / 2] * 2)
        canvas.describe("heading", self.title, disc, "title")
        if self._result_age is None:
            canvas.add(Button("skip", say("Skip"), self._show_result).element(disc, disc.w / 2))
            return
        medal = disc.grown(-disc.w * 0.03, -disc.w * 0.03)  # cards may still be flying behind it
        canvas.panel(medal, canvas.theme.sheet, medal.w / 2, canvas.theme.accent, 3)
        paint_inscription(canvas, medal, self.inscription())
        self._items_under_panel = len(canvas.items)
        self._compose_panel(canvas, layout)

    def _compose_panel(self, canvas: Canvas, layout: VictoryLayout) -> None:
        """Where there is too little room the result scrolls, and the buttons stay."""
        theme = canvas.theme
        body, foot = self._flows(layout.room.x, layout.room.w)
        box = layout.panel(_height(body, foot))
        header = Box(box.x + _PAD + 2, box.y + 2, box.w - _PAD - 50, _HEADER)
        canvas.panel(box, theme.sheet, 24, translucent(theme.ink, 30))
        canvas.text(self.caption, header.x, header.cy, 21, theme.ink, "title", within=header.w)
        canvas.describe("text", self.caption, header, "caption")
        window = Box(box.x, box.y + _HEADER, box.w, box.h - _HEADER - foot.y - 2)
        self.scroll.show(canvas, body.canvas, body.y - 0.1, window)
        canvas.place(foot.canvas, window.bottom)
        close = Button("close", say("Close"), self.close, "x")
        widgets.round_button(canvas, box.right - 28, header.cy, close, filled=False)

    def _flows(self, x: float, width: float) -> tuple[Flow, Flow]:
        look = self.shell.look
        body, foot = (Flow(Canvas(look), x + _PAD, width - 2 * _PAD) for _ in range(2))
        self.fill(body)
        main, *others = self.ways()
        if body.canvas.is_enlarged:  # they would leave no room for the result, so they scroll with it
            foot.buttons(main)
            if others:
                body.grid(others, len(others))
            return body, foot
        if (look.view.safe.h >= _ROOMY and not self.room_to_come) or not others:
            foot.buttons(main._replace(label=main.name or main.label, icon=""))
        else:
            others.append(main)
        if others:
            foot.grid(others, len(others))
        return body, foot

    def _fitted(self) -> _Show:
        """On a new screen the cards have no spots to come from, so the ring is simply there."""
        look = self.shell.look
        if not self._show or self._show.look is not look:
            height = _height(*self._flows(0, panel_width(look.view))) + self.room_to_come
            layout = lay_out_victory(look.view, height)
            throw, self._throw = self._throw, None
            celebration = (
                Cascade(look, layout.ring, throw.cards, throw.wins)
                if throw and throw.wins % 2
                else Ring(look, layout.ring, throw.cards if throw else None)
            )
            self._show = _Show(look, layout, celebration)
        return self._show

    def _show_result(self) -> None:
        if self._result_age is None:
            self._result_age = 0
            self.shell.focus.clear()
            self.refresh()


def _height(body: Flow, foot: Flow) -> float:
    return _HEADER + body.y + foot.y + 2
