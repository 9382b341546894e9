"""Puts the top scene on the screen: sliding in when it is new, and over a dimmed backdrop if a sheet."""

from collections.abc import Sequence

import pygame

from game.host.base import Host
from game.ui.render.geometry import Point, ease_out
from game.ui.render.look import Look
from game.ui.render.renderer import Item, Renderer, shifted
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.timestep import STEP

_SLIDE_SECONDS = 0.2
_DIMMING = 150  # how much a sheet darkens the scene beneath, of 255


class Stage:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._renderer = Renderer()
        self.slides = False  # if not, a new scene is there at once
        self._backdrop: pygame.Surface | None = None
        self._backdrop_of: object = None
        self._slide: Point = (0, 0)
        self._age = _SLIDE_SECONDS

    @property
    def arrived(self) -> bool:
        return self._age >= _SLIDE_SECONDS

    def slide_in(self, offset: Point) -> None:
        self._slide = offset
        self._age = 0 if self.slides and any(offset) else _SLIDE_SECONDS

    def step(self) -> None:
        self._age += STEP

    def repaint(self) -> None:
        self._renderer.forget()
        self._backdrop = None

    def draw(
        self, scenes: Sequence[Scene], look: Look, ahead: float, marks: list[Item], over: list[Item]
    ) -> None:
        items = scenes[-1].items(ahead) + marks
        if not self.arrived:
            rest = 1 - ease_out((self._age + ahead) / _SLIDE_SECONDS)
            items = shifted(items, *(look.view.px(length * rest) for length in self._slide))
        if areas := self._renderer.draw(self._host.screen, self._background(scenes, look), items + over):
            self._host.present(areas)

    def _background(self, scenes: Sequence[Scene], look: Look) -> pygame.Surface:
        base = next(scene for scene in reversed(scenes) if not scene.is_sheet)
        if base is scenes[-1]:
            self._backdrop = self._backdrop_of = None
            return base.background()
        wanted = base, look, scenes[-1].shows_cards
        if not self._backdrop or self._backdrop_of != wanted:
            items = base.items(0)
            self._backdrop = _dimmed(base.background(), items)
            self._backdrop_of = wanted
        return self._backdrop


def _dimmed(background: pygame.Surface, items: list[Item]) -> pygame.Surface:
    picture = background.copy()
    picture.blits(items, False)
    veil = pygame.Surface((picture.get_width(), 64), 0, picture)
    veil.set_alpha(_DIMMING)
    for y in range(0, picture.get_height(), 64):
        picture.blit(veil, (0, y), special_flags=pygame.BLEND_ALPHA_SDL2)
    return picture
