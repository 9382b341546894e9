"""The keyboard, and a screen reader's presses: moving the focus, pressing, and scrolling."""

from math import dist, inf

import pygame
from pygame.event import Event

from game.host.base import ACTIVATE
from game.ui.render.geometry import Box
from game.ui.toolkit.canvas import Element
from game.ui.toolkit.focus import Focus
from game.ui.toolkit.navigation import SceneStack

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGING = {pygame.K_PAGEUP: -0.85, pygame.K_PAGEDOWN: 0.85, pygame.K_HOME: -99, pygame.K_END: 99}
_PRESSING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROW_SCROLL = 80
_FOCUS_LAG = 0.1  # seconds until a page's own focus has followed ours


class Keyboard:
    def __init__(self, stack: SceneStack, focus: Focus) -> None:
        self._stack, self._focus = stack, focus
        self._focus_box = Box(0, 0, 0, 0)
        self._moved_focus_at = -inf

    @property
    def focused(self) -> Element | None:
        return self._stack.top.canvas.find(self._focus.id)

    def key(self, event: Event, now: float) -> None:
        before = self._focus.id
        self._use(event)
        if self._focus.id not in ("", before):
            self._moved_focus_at = now
            self._reveal()

    def follow_host(self, event: Event, now: float) -> None:
        """A FOCUS or an ACTIVATE event."""
        # A page sends Enter as a press of the control that it last knew to have the focus.
        if event.type != ACTIVATE or now - self._moved_focus_at >= _FOCUS_LAG:
            self._moved_focus_at = -inf
            element = self._stack.top.canvas.find(event.node)
            self._focus.id = element.id if element else ""
            self._focus.by_keyboard = element is not None
            self._reveal()
        if event.type == ACTIVATE:
            self._stack.top.press(self.focused)

    def keep_focus(self) -> None:
        """When the focused control has gone, the keyboard goes on from the nearest."""
        if not self._focus.by_keyboard:
            return
        if element := self.focused:
            self._focus_box = element.box
        elif controls := self._controls():
            nearest = min(controls, key=lambda each: dist(each.box.corner, self._focus_box.corner))
            self._focus.move_to((nearest if self._focus.id else controls[0]).id)
            self._reveal()

    def _use(self, event: Event) -> None:
        scene = self._stack.top
        if button := scene.shortcut(event):
            scene.press(scene.canvas.find(f"button:{button}"))
        elif scene.key(event):
            scene.refresh()
        elif event.key == pygame.K_ESCAPE:
            self._stack.back()
        elif event.key in _PRESSING:
            scene.press(self.focused)
        elif event.key in _PAGING:
            scene.scroll_by(_PAGING[event.key] * scene.scroll.window.h)
        elif event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            self._arrow(*_ARROWS[event.key])

    def _controls(self) -> list[Element]:
        return [each for each in self._stack.top.canvas.elements if each.is_control]

    def _tab(self, direction: int) -> None:
        if ids := [each.id for each in self._controls()]:
            index = ids.index(self._focus.id) + direction if self._focus.id in ids else min(direction, 0)
            self._focus.move_to(ids[index % len(ids)])

    def _arrow(self, dx: int, dy: int) -> None:
        """To the nearest control in that direction; past the last one, the page scrolls."""
        if not (focused := self.focused):
            self._tab(1)
            return
        here = focused.box

        def along(element: Element) -> float:
            return (element.box.cx - here.cx) * dx + (element.box.cy - here.cy) * dy

        def across(element: Element) -> float:
            box = element.box
            return abs(box.cy - here.cy) * 0.3 if dx else max(box.x - here.cx, here.cx - box.right, 0) * 8

        if ahead := [each for each in self._controls() if along(each) > 4]:
            self._focus.move_to(min(ahead, key=lambda each: along(each) + across(each)).id)
        else:
            self._stack.top.scroll_by(dy * _ARROW_SCROLL)

    def _reveal(self) -> None:
        if element := self.focused:
            self._focus_box, scene = element.box, self._stack.top
            if element.window:
                scene.scroll.reveal(element.box)
                scene.refresh()
