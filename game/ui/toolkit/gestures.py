"""Turns the events of a mouse or of several fingers into one pointer that presses, drags and lets go."""

from collections.abc import Iterator
from math import dist, inf
from typing import Literal, NamedTuple

import pygame

from game.host.base import POINTER_CANCEL
from game.ui.render.geometry import Point, View

WOBBLE = 10  # a press that strays no further than this is still a tap
ECHO_SECONDS, ECHO_DISTANCE = 0.5, 16  # the slowest and widest double tap
_QUICK_ECHO_SECONDS = 0.25

_MOUSE = "mouse"
_DOWN = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
MOTION_EVENTS = (pygame.MOUSEMOTION, pygame.FINGERMOTION)
_UP = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
_FINGER = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
POINTER_EVENTS = (*_DOWN, *MOTION_EVENTS, *_UP, POINTER_CANCEL)


class Gesture(NamedTuple):
    kind: Literal["hover", "press", "drag", "tap", "drop", "cancel"]
    at: Point
    pause: float = inf  # of a tap: the seconds since the one before, if that was on the same spot

    @property
    def is_echo(self) -> bool:
        """The second tap of a double click, which must not act on what the first uncovered."""
        return self.pause <= _QUICK_ECHO_SECONDS


class Pointer:
    """The first finger down owns the gesture until it lifts."""

    def __init__(self) -> None:
        self._owner: object = None
        self._start: Point = (0, 0)
        self._dragging = False
        self._pause = inf
        self._last_tap: tuple[float, Point] = (-inf, (0, 0))

    def read(self, event: pygame.event.Event, view: View, now: float) -> Iterator[Gesture]:
        if event.type == POINTER_CANCEL:
            if getattr(event, "finger_id", None) in (None, self._owner):
                yield from self.cancel()
            return
        if event.type in _FINGER:
            who, at = event.finger_id, (event.x * view.whole.w, event.y * view.whole.h)
        elif getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return  # the mouse that SDL makes of a finger, or another button
        else:
            who, at = _MOUSE, (event.pos[0] / view.zoom, event.pos[1] / view.zoom)
        if event.type in _DOWN and self._owner in (None, who):
            if self._owner is not None:  # its release never came
                yield from self.cancel()
            self._owner, self._start, self._dragging = who, at, False
            then, there = self._last_tap
            self._pause = now - then if dist(at, there) <= ECHO_DISTANCE else inf
            yield Gesture("press", at)
        elif who == self._owner:
            self._dragging = self._dragging or dist(at, self._start) * view.zoom > WOBBLE
            if self._dragging:
                yield Gesture("drag", at)
            if event.type in _UP:
                self._owner = None
                tap = Gesture("tap", self._start, self._pause)
                if not self._dragging and not tap.is_echo:
                    self._last_tap = now, at
                yield Gesture("drop", at) if self._dragging else tap
        elif who == _MOUSE and self._owner is None:
            yield Gesture("hover", at)

    def cancel(self) -> Iterator[Gesture]:
        self._owner = None
        yield Gesture("cancel", self._start)
