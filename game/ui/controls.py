"""Hands the pointer and the keyboard to the top scene's controls, and marks the ones in use."""

from math import dist, inf
from typing import TYPE_CHECKING

import pygame

from game.host.base import ACTIVATE, FOCUS
from game.ui.canvas import Canvas, Element
from game.ui.geometry import Box, Point
from game.ui.gestures import ECHO_SECONDS, POINTER_EVENTS, Gesture, Pointer
from game.ui.renderer import Item, clipped
from game.ui.widgets import CLEAR

if TYPE_CHECKING:
    from game.ui.app import App

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGING = {pygame.K_PAGEUP: -0.85, pygame.K_PAGEDOWN: 0.85, pygame.K_HOME: -99, pygame.K_END: 99}
_PRESSING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_WHEEL_NOTCH = 40
_FOCUS_LAG = 0.1  # seconds until a page's own focus has followed ours
_LIGHT = {"hover": (255, 255, 255, 22), "press": (255, 255, 255, 56)}


class Controls:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._pointer = Pointer()
        self._at: Point = (0, 0)
        self._pressed = ""
        self._hovered = ""
        self._in_gesture = False  # the press began on the scene that is now on top
        self._last_tapped: tuple[object, str] = (None, "")  # a scene, and its control if any
        self._key_moved_focus_at = -inf
        self.by_keyboard = False  # the focus shows, and follows the scenes
        self.focus = ""
        self._focus_box = Box(0, 0, 0, 0)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in POINTER_EVENTS:
            for gesture in self._pointer.read(event, self._app.look.view, self._app.now):
                self._gesture(gesture)
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.precise_y * _WHEEL_NOTCH)
        elif event.type == pygame.KEYDOWN:
            before = self.focus
            self._key(event)
            self._last_tapped = self._app.scene, ""  # a sheet that a key opened is no tap's doing
            if self.focus not in ("", before):
                self._key_moved_focus_at = self._app.now
        elif event.type == ACTIVATE and self._app.now - self._key_moved_focus_at < _FOCUS_LAG:
            # A page sends Enter as a press of the control that it last knew to have the focus.
            self._activate(self.find(self.focus))
        elif event.type in (FOCUS, ACTIVATE):
            self._key_moved_focus_at = -inf
            element = self.find(event.node)
            self.by_keyboard = element is not None
            self._set_focus(element, tell_host=False)
            if event.type == ACTIVATE:
                self._activate(element)

    def let_go(self) -> None:
        """Ends whatever the pointer was doing: the scene or the screen is changing under it."""
        self._gesture(Gesture("cancel", self._at))

    def find(self, node: str) -> Element | None:
        return next((e for e in self._app.scene.canvas.elements if e.id == node), None) if node else None

    def focus_on(self, node: str) -> None:
        self.by_keyboard = True
        self._set_focus(self.find(node))

    def keep_focus(self) -> None:
        """When the focused control has gone, the keyboard goes on from the nearest."""
        if not self.by_keyboard:
            return
        element, controls = self.find(self.focus), self._controls()
        if element is None and controls:
            was = self._focus_box
            nearest = min(controls, key=lambda each: dist(each.box[:2], was[:2]))
            self._set_focus(nearest if self.focus else controls[0])
        elif element:
            self._focus_box = element.box

    def marks(self) -> list[Item]:
        """The hover, the press and the focus ring."""
        canvas = Canvas(self._app.look)
        lit = self.find(self._pressed or self._hovered)
        if lit and lit.is_control:
            canvas.panel(lit.box, _LIGHT["press" if self._pressed else "hover"], lit.radius)
        if focused := self.find(self.focus) if self.by_keyboard else None:
            canvas.panel(focused.box.grown(4, 4), CLEAR, focused.radius + 4, (12, 16, 20), 5)
            canvas.panel(focused.box.grown(3, 3), CLEAR, focused.radius + 3, (150, 220, 255), 3)
        window = next((each.window for each in (lit, focused) if each), None)
        return clipped(canvas.items, canvas.rect(window)) if window else canvas.items

    def _controls(self) -> list[Element]:
        return [each for each in self._app.scene.canvas.elements if each.is_control]

    def _under(self, point: Point) -> Element | None:
        elements = reversed(self._app.scene.canvas.elements)
        return next((each for each in elements if each.action and not each.card and each.holds(point)), None)

    def _gesture(self, gesture: Gesture) -> None:
        scene, (kind, at, _) = self._app.scene, gesture
        moved, self._at = self._at[1] - at[1], at
        if kind == "hover":
            self._hovered = element.id if (element := self._under(at)) else ""
            return
        if kind == "press":
            # A touch that stops a glide presses nothing.
            element = None if scene.scroll.moving else self._under(at)
            self._pressed, self._hovered = element.id if element else "", ""
            self._in_gesture, self.by_keyboard, self.focus = True, False, ""
            scene.scroll.stop()
        if not self._in_gesture:
            self._hovered = ""
            return
        pressed = self._pressed
        if kind in ("tap", "drop", "cancel"):
            self._in_gesture, self._pressed, scene.scroll.held = False, "", False
        if kind == "tap" and self._is_stray(gesture, pressed):
            scene.gesture(Gesture("cancel", at))
        elif kind == "drag" and scene.scroll.limit:
            self._pressed = ""
            scene.scroll.pull(moved)
            scene.refresh()
        elif not pressed:
            scene.gesture(gesture)
        elif kind in ("tap", "drop") and (element := self.find(pressed)):
            if element.holds(at):
                self._activate(element)
            else:
                scene.slid_off(element, at)

    def _is_stray(self, tap: Gesture, pressed: str) -> bool:
        """Whether this is the second half of a double tap, on something that the first brought up."""
        scene, last = self._app.scene, self._last_tapped
        if tap.is_echo:
            return last != (scene, pressed)
        self._last_tapped = scene, pressed
        # Nobody reads a sheet and answers it this fast, so here a slow double tap is caught too.
        return tap.pause <= ECHO_SECONDS and scene.is_sheet and scene is not last[0]

    def _activate(self, element: Element | None) -> None:
        if element and element.action and not element.disabled:
            scene = self._app.scene
            element.action()
            scene.refresh()

    def _key(self, event: pygame.event.Event) -> None:
        scene = self._app.scene
        if scene.key(event):
            scene.refresh()
        elif event.key == pygame.K_ESCAPE:
            self._app.back()
        elif event.key in _PRESSING:
            self._activate(self.find(self.focus))
        elif event.key in _PAGING:
            self._scroll(_PAGING[event.key] * scene.scroll.window.h)
        elif event.key == pygame.K_TAB:
            self._tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in _ARROWS:
            self._arrow(*_ARROWS[event.key])

    def _tab(self, direction: int) -> None:
        controls = self._controls()
        ids = [each.id for each in controls]
        if controls:
            index = ids.index(self.focus) + direction if self.focus in ids else min(direction, 0)
            self.by_keyboard = True
            self._set_focus(controls[index % len(controls)])

    def _arrow(self, dx: int, dy: int) -> None:
        """To the nearest control in that direction; past the last one, the page scrolls."""
        if not (focused := self.find(self.focus)):
            self._tab(1)
            return
        here = focused.box

        def along(element: Element) -> float:
            return (element.box.cx - here.cx) * dx + (element.box.cy - here.cy) * dy

        def across(element: Element) -> float:
            box = element.box
            return abs(box.cy - here.cy) * 0.3 if dx else max(box.x - here.cx, here.cx - box.right, 0) * 8

        ahead = [each for each in self._controls() if along(each) > 4]
        if ahead:
            self._set_focus(min(ahead, key=lambda each: along(each) + across(each)))
        else:
            self._scroll(dy * 2 * _WHEEL_NOTCH)

    def _set_focus(self, element: Element | None, tell_host: bool = True) -> None:
        self.focus = element.id if element else ""
        if element:
            self._focus_box = element.box
            if element.window:
                self._app.scene.scroll.reveal(element.box)
                self._app.scene.refresh()
            if tell_host:
                self._app.overlay.focus(element.id)

    def _scroll(self, distance: float) -> None:
        self._app.scene.scroll.by(distance)
        self._app.scene.refresh()
