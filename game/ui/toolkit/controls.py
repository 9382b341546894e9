"""Hands input to the top scene's controls, and marks the ones in use."""

import pygame

from game.host.base import ACTIVATE, FOCUS
from game.ui.render.geometry import Point
from game.ui.render.renderer import Item, clipped
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.echoes import Echoes
from game.ui.toolkit.gestures import POINTER_EVENTS, SLIP, Gesture, Pointer
from game.ui.toolkit.keyboard import Keyboard
from game.ui.toolkit.navigation import SceneStack
from game.ui.toolkit.scene import Scene, Shell
from game.ui.toolkit.widgets import CLEAR

_WHEEL_NOTCH = 40
_LIGHT = {"hover": (255, 255, 255, 22), "press": (255, 255, 255, 56)}


class Controls:
    def __init__(self, shell: Shell, stack: SceneStack) -> None:
        self._shell, self._stack, self._focus = shell, stack, shell.focus
        self._pointer = Pointer(lambda at: stack.top.grip_at(at))
        self._keyboard = Keyboard(stack, shell.focus)
        self._echoes = Echoes()
        self._start: Point = (0, 0)
        self._at: Point = (0, 0)
        self._pressed = ""
        self._hovered = ""
        stack.before_change += (self.let_go, shell.focus.clear)

    @property
    def is_pressed(self) -> bool:
        """A card or a control is held."""
        return self._pointer.is_holding

    def handle(self, event: pygame.event.Event) -> None:
        now = self._shell.now
        if event.type in POINTER_EVENTS:
            for gesture in self._pointer.read(event, self._shell.look.view, now):
                self._gesture(gesture)
        elif event.type == pygame.MOUSEWHEEL:
            self._stack.top.scroll_by(-event.precise_y * _WHEEL_NOTCH)
        elif event.type == pygame.KEYDOWN:
            self._keyboard.key(event, now)
            self._echoes.key(self._stack.top)
        elif event.type in (FOCUS, ACTIVATE):
            self._keyboard.follow_host(event, now)

    def let_go(self) -> None:
        """Ends whatever the pointer was doing: the scene or the screen is changing under it."""
        self._gesture(self._pointer.cancel())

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

    def _gesture(self, gesture: Gesture) -> None:
        scene, kind, at = self._stack.top, gesture.kind, gesture.at
        if kind == "hover":
            self._hovered = element.id if (element := scene.control_at(at)) else ""
        elif kind == "right click":
            self._echoes.press(at, self._shell.now)
            if self._echoes.let_through(scene, element := scene.control_at(at), at, self._shell.now):
                scene.right_click(at, element)
        elif kind == "press":
            self._press(scene, gesture)
        elif kind == "drag":
            self._drag(scene, gesture)
        elif kind == "cancel":
            self._pressed = self._hovered = ""
            scene.scroll.stop()
            scene.gesture(gesture)
        else:
            self._release(scene, gesture)

    def _press(self, scene: Scene, press: Gesture) -> None:
        # A touch that stops a glide presses nothing.
        element = None if scene.scroll.moving else scene.control_at(press.at)
        self._pressed, self._hovered = element.id if element else "", ""
        self._start = self._at = press.at
        self._echoes.press(press.at, self._shell.now)
        self._focus.by_keyboard = False
        self._focus.clear()
        scene.scroll.stop()
        if not element:
            scene.gesture(press)

    def _drag(self, scene: Scene, drag: Gesture) -> None:
        _, start_y = self._start
        _, last_y = self._at
        _, y = drag.at
        self._at = drag.at
        if scene.scroll.limit:
            if abs(y - start_y) > SLIP:
                self._pressed = ""
            scene.scroll.pull(last_y - y)
            scene.refresh()
        elif not self._pressed:
            scene.gesture(drag)

    def _release(self, scene: Scene, release: Gesture) -> None:
        pressed, self._pressed, scene.scroll.held = self._pressed, "", False
        element = scene.canvas.find(pressed)
        if pressed and not element:
            return
        if release.kind == "drop" and not scene.is_slip(release, element):
            if element:
                scene.slid_off(element, release.at)
            else:
                scene.gesture(release)
        elif not self._echoes.let_through(scene, element, release.at, self._shell.now):
            scene.gesture(release._replace(kind="cancel"))
        elif element:
            scene.scroll.stop()
            scene.press(element)
        else:
            scene.gesture(release._replace(kind="tap"))
