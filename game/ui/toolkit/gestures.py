"""Turns the events of a mouse or of several fingers into one pointer that presses, drags and lets go."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import dist
from typing import Literal, NamedTuple, TypeAlias

import pygame

from game.host.base import POINTER_CANCEL
from game.ui.render.geometry import Point, View

WOBBLE = 10  # a press that strays no further than this moves nothing
SLIP = 24  # and one that strays no further than this is a tap all the same
ECHO_SECONDS, ECHO_DISTANCE = 0.6, 16  # the slowest and widest double tap
_RESTING_SECONDS = 0.6  # a touch that has kept still for this long may be a thumb that holds the device
_LONGEST_BARE_TAP = 1.5  # seconds, of a touch that holds nothing; any longer, and it was a palm

_MOUSE = "mouse"
_DOWN = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
MOTION_EVENTS = (pygame.MOUSEMOTION, pygame.FINGERMOTION)
_UP = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
_FINGER = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
POINTER_EVENTS = (*_DOWN, *MOTION_EVENTS, *_UP, POINTER_CANCEL)

Grip: TypeAlias = Literal["card", "control", ""]  # what a touch takes hold of


class Gesture(NamedTuple):
    kind: Literal["hover", "press", "drag", "tap", "drop", "cancel", "right click"]
    at: Point
    stray: float = 0  # the farthest that it has been from its press


@dataclass
class _Touch:
    who: object
    grip: Grip
    start: Point
    landed: float
    rests_at: Point
    rests_since: float
    stray: float = 0

    def move(self, to: Point, now: float) -> None:
        self.stray = max(self.stray, dist(to, self.start))
        if dist(to, self.rests_at) > WOBBLE:
            self.rests_at, self.rests_since = to, now

    def keeps_out(self, other: Grip, now: float) -> bool:
        """Whether it goes on when another touch lands."""
        if not self.grip:
            return False
        if now - self.rests_since < _RESTING_SECONDS:
            return True
        return self.grip == "card" if self.stray > SLIP else not other


class Pointer:
    """One touch plays at a time. One that was kept out, or has given way, does nothing until it lifts."""

    def __init__(self, grip_at: Callable[[Point], Grip]) -> None:
        self._grip_at = grip_at
        self._touch: _Touch | None = None

    @property
    def is_holding(self) -> bool:
        return bool(self._touch and self._touch.grip)

    def read(self, event: pygame.event.Event, view: View, now: float) -> Iterator[Gesture]:
        touch = self._touch
        if event.type == POINTER_CANCEL:
            if getattr(event, "finger_id", None) in (None, touch and touch.who):
                yield self.cancel()
            return
        if event.type in _FINGER:
            who = event.finger_id
            at = (event.x * view.whole.w, event.y * view.whole.h)
        elif getattr(event, "touch", False):
            return  # the mouse that SDL makes of a finger
        else:
            who = _MOUSE
            at = (event.pos[0] / view.zoom, event.pos[1] / view.zoom)
        if (button := getattr(event, "button", pygame.BUTTON_LEFT)) != pygame.BUTTON_LEFT:
            if button == pygame.BUTTON_RIGHT and event.type in _DOWN and not self.is_holding:
                yield Gesture("right click", at)
        elif event.type in _DOWN:
            yield from self._land(who, at, now)
        elif touch and who == touch.who:
            touch.move(at, now)
            if is_dragging := touch.stray * view.zoom > WOBBLE:
                yield Gesture("drag", at, touch.stray)
            if event.type in _UP:
                yield self._lift(touch, at, is_dragging, now)
        elif who == _MOUSE and not self.is_holding:
            yield Gesture("hover", at)

    def cancel(self) -> Gesture:
        touch, self._touch = self._touch, None
        return Gesture("cancel", touch.start if touch else (0, 0))

    def _land(self, who: object, at: Point, now: float) -> Iterator[Gesture]:
        grip = self._grip_at(at)
        if touch := self._touch:
            if touch.who != who and touch.keeps_out(grip, now):  # the same one's release never came
                return
            yield self.cancel()
        self._touch = _Touch(who, grip, at, now, at, now)
        yield Gesture("press", at)

    def _lift(self, touch: _Touch, at: Point, is_dragging: bool, now: float) -> Gesture:
        if not touch.grip and touch.stray <= SLIP and now - touch.landed > _LONGEST_BARE_TAP:
            return self.cancel()
        self._touch = None
        return Gesture("drop", at, touch.stray) if is_dragging else Gesture("tap", touch.start)
