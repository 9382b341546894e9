"""Hands input to the top scene's controls, and marks the ones in use."""

import pygame

from game.host.base import ACTIVATE, FOCUS
from game.ui.render.geometry import Point
from game.ui.render.renderer import Item, clipped
from game.ui.toolkit.canvas import Canvas, Element
from game.ui.toolkit.gestures import ECHO_SECONDS, POINTER_EVENTS, Gesture, Pointer
from game.ui.toolkit.keyboard import Keyboard
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import CLEAR

_WHEEL_NOTCH = 40
_LIGHT = {"hover": (255, 255, 255, 22), "press": (255, 255, 255, 56)}


class Controls:
    def __init__(self, shell: Shell, stack: SceneStack) -> None:
        self._shell, self._stack, self._focus = shell, stack, shell.focus
        self._pointer, self._keyboard = Pointer(), Keyboard(stack, shell.focus)
        self._at: Point = (0, 0)
        self._pressed = ""
        self._hovered = ""
        self._in_gesture = False  # the press began on the scene that is now on top
        self._tapped_scene: Scene | None = None  # by the last tap, as is the next
        self._tapped_control = ""
        stack.before_change += (self.let_go, shell.focus.clear)

    @property
    def is_pressed(self) -> bool:
        return self._in_gesture

    def handle(self, event: pygame.event.Event) -> None:
        now = self._shell.now
        if event.type in POINTER_EVENTS:
            for gesture in self._pointer.read(event, self._shell.look.view, now):
                self._gesture(gesture)
        elif event.type == pygame.MOUSEWHEEL:
            self._stack.top.scroll_by(-event.precise_y * _WHEEL_NOTCH)
        elif event.type == pygame.KEYDOWN:
            self._keyboard.key(event, now)
            # A sheet that a key opened is no tap's doing.
            self._tapped_scene, self._tapped_control = self._stack.top, ""
        elif event.type in (FOCUS, ACTIVATE):
            self._keyboard.follow_host(event, now)

    def let_go(self) -> None:
        """Ends whatever the pointer was doing: the scene or the screen is changing under it."""
        self._gesture(Gesture("cancel", self._at))

    def marks(self) -> list[Item]:
        """The hover, the press and the focus ring."""
        if not (self._pressed or self._hovered or self._focus.by_keyboard):
            return []
        self._keyboard.keep_focus()
        canvas = Canvas(self._shell.look)
        lit = self._stack.top.canvas.find(self._pressed or self._hovered)
        if lit and lit.is_control:
            canvas.panel(lit.box, _LIGHT["press" if self._pressed else "hover"], lit.radius)
        if focused := self._keyboard.focused if self._focus.by_keyboard else None:
            canvas.panel(focused.box.grown(4, 4), CLEAR, focused.radius + 4, (12, 16, 20), 5)
            canvas.panel(focused.box.grown(3, 3), CLEAR, focused.radius + 3, (150, 220, 255), 3)
        window = next((each.window for each in (lit, focused) if each), None)
        return clipped(canvas.items, canvas.rect(window)) if window else canvas.items

    def _under(self, point: Point) -> Element | None:
        elements = reversed(self._stack.top.canvas.elements)
        return next((each for each in elements if each.action and not each.card and each.holds(point)), None)

    def _gesture(self, gesture: Gesture) -> None:
        scene, kind, at = self._stack.top, gesture.kind, gesture.at
        (_, last_y), (_, y) = self._at, at
        self._at = at
        if kind == "hover":
            self._hovered = element.id if (element := self._under(at)) else ""
            return
        if kind == "press":
            # A touch that stops a glide presses nothing.
            element = None if scene.scroll.moving else self._under(at)
            self._pressed, self._hovered = element.id if element else "", ""
            self._in_gesture, self._focus.by_keyboard = True, False
            self._focus.clear()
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
            scene.scroll.pull(last_y - y)
            scene.refresh()
        elif not pressed:
            scene.gesture(gesture)
        elif kind in ("tap", "drop") and (element := scene.canvas.find(pressed)):
            if element.holds(at):
                scene.press(element)
            else:
                scene.slid_off(element, at)

    def _is_stray(self, tap: Gesture, pressed: str) -> bool:
        """Whether this is the second half of a double tap, on something that the first brought up."""
        scene = self._stack.top
        is_new_scene = scene is not self._tapped_scene
        if tap.is_echo:
            return is_new_scene or pressed != self._tapped_control
        self._tapped_scene, self._tapped_control = scene, pressed
        # Nobody reads a sheet and answers it this fast, so here a slow double tap is caught too.
        return tap.pause <= ECHO_SECONDS and scene.is_sheet and is_new_scene
