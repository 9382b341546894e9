"""The backs: a coloured field, a repeating pattern in a gold frame, and a medallion."""

from collections.abc import Callable
from math import sin, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.engine.phrases import say_as
from game.ui.render.art.boxes import box
from game.ui.render.art.own_picture import OwnPicture, covering, surface_of
from game.ui.render.art.paper import GOLD, PAPER, STAR, CardSize, blank_card, hairline, outline, pip, radius
from game.ui.render.art.surfaces import Colour, cached, finished, mix, opaque, stamp, with_alpha

_TILE = 120  # patterns are drawn on a square of this side, then scaled down


def _lattice(tile: Surface, field: Colour, thread: Colour) -> None:
    pygame.draw.line(tile, thread, (-10, -10), (130, 130), 11)
    pygame.draw.line(tile, thread, (130, -10), (-10, 130), 11)
    for x, y in ((60, 0), (0, 60), (120, 60), (60, 120)):
        colour = GOLD if x == 60 else thread
        pygame.draw.polygon(tile, colour, ((x - 17, y), (x, y - 17), (x + 17, y), (x, y + 17)))


def _fans(tile: Surface, field: Colour, thread: Colour) -> None:
    ribs = ((62, mix(thread, GOLD, 0.8)), (43, thread), (24, thread))
    for row in range(4):
        for x in (60,) if row % 2 else (0, 120):
            for reach, colour in ribs:
                pygame.draw.circle(tile, colour, (x, row * 60), reach)
                pygame.draw.circle(tile, field, (x, row * 60), reach - 6)


def _petals(tile: Surface, field: Colour, thread: Colour) -> None:
    corners = ((0, 0), (120, 0), (0, 120), (120, 120))
    for centre in (*corners, (60, 60)):
        pygame.draw.circle(tile, thread, centre, 63, 7)
    for centre in (*corners, (60, 60)):
        pygame.draw.circle(tile, GOLD, centre, 8)


def _stars(tile: Surface, field: Colour, thread: Colour) -> None:
    for centre in ((0, 0), (120, 0), (0, 120), (120, 120), (60, 60)):
        reach, colour = (30, thread) if centre == (60, 60) else (36, GOLD)
        points = [
            Vector2(centre) + Vector2(reach / 4 if n % 2 else reach, 0).rotate(45 * n) for n in range(8)
        ]
        pygame.draw.polygon(tile, colour, points)
    for centre in ((60, 0), (0, 60), (120, 60), (60, 120)):
        pygame.draw.circle(tile, thread, centre, 5)


def _waves(tile: Surface, field: Colour, thread: Colour) -> None:
    for row in range(-1, 5):
        points = [(x, row * 40 + 14 * sin(x * tau / _TILE)) for x in range(-10, 131, 5)]
        pygame.draw.lines(tile, GOLD if row % 3 == 0 else thread, False, points, 9)


def _rings(tile: Surface, field: Colour, thread: Colour) -> None:
    for centre in ((0, 0), (120, 0), (0, 120), (120, 120), (60, 60)):
        pygame.draw.circle(tile, GOLD, centre, 38, 8)
        pygame.draw.circle(tile, thread, centre, 18)


def _harlequin(tile: Surface, field: Colour, thread: Colour) -> None:
    pygame.draw.polygon(tile, thread, ((60, 0), (120, 60), (60, 120), (0, 60)))
    for centre in ((60, 0), (0, 60), (120, 60), (60, 120)):
        pygame.draw.circle(tile, GOLD, centre, 10)


class _Design(NamedTuple):
    title: str
    field: Colour
    thread: Colour
    pattern: Callable[[Surface, Colour, Colour], None]


_DESIGNS = {
    "blue": _Design(say_as("card back", "Lattice"), (30, 60, 128), (98, 134, 204), _lattice),
    "red": _Design(say_as("card back", "Fans"), (158, 28, 44), (214, 98, 96), _fans),
    "green": _Design(say_as("card back", "Petals"), (12, 84, 72), (84, 164, 136), _petals),
    "black": _Design(say_as("card back", "Stars"), (24, 26, 36), (104, 108, 130), _stars),
    "waves": _Design(say_as("card back", "Waves"), (10, 92, 128), (104, 190, 214), _waves),
    "rings": _Design(say_as("card back", "Rings"), (124, 56, 14), (206, 132, 56), _rings),
    "harlequin": _Design(say_as("card back", "Harlequin"), (72, 30, 110), (132, 84, 180), _harlequin),
}
BACKS = {name: design.title for name, design in _DESIGNS.items()}


@cached(megabytes=3)
def back(size: CardSize, name: str | OwnPicture, is_thin: bool = False) -> Surface:
    """A thin one has no paper border, which is all that would show of it."""
    image, line = blank_card(size), hairline(size)
    design = _DESIGNS[name] if isinstance(name, str) else _design_for(name)
    if is_thin:
        edge = ((0, mix(design.field, design.thread, 0.8)), (line, design.field))
        stamp(image, box(size.width, size.height, radius(size), edge), outline(size))
        return finished(image)
    # The paper border is narrow, so that colour shows on a card of which only a few pixels do.
    border = max(1, round(size.width * 0.022 + size.ratio * 0.4))
    field = outline(size).inflate(-2 * border, -2 * border)
    curve = radius(size) - border
    inset = max(2, round(size.width * 0.04))
    if not isinstance(name, str):
        _draw_picture(image, field, curve, name)
        return finished(image)
    _draw_pattern(image, field.inflate(-2 * inset, -2 * inset), design, size)
    # On a small card, a bright frame would pass for the edge of one more card in a stack.
    gilt = GOLD if size.width >= 60 * size.ratio else mix(design.field, GOLD, 0.5)
    frame = ((0, design.field), (inset, gilt), (inset + line, with_alpha(gilt, 0)))
    stamp(image, box(field.width, field.height, curve, frame), field)
    _draw_medallion(image, field, design, line)
    return finished(image)


def _design_for(picture: OwnPicture) -> _Design:
    field = tuple(pygame.transform.average_color(surface_of(picture)))[:3]
    return _Design("", field, mix(field, PAPER, 0.5), _lattice)


def _draw_picture(image: Surface, field: Rect, curve: int, picture: OwnPicture) -> None:
    rounded = box(field.width, field.height, curve, ((0, (255, 255, 255)),))
    rounded.blit(covering(surface_of(picture), field.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    stamp(image, rounded, field)


def _draw_pattern(image: Surface, area: Rect, design: _Design, size: CardSize) -> None:
    large = opaque(_TILE, _TILE)
    large.fill(design.field)
    design.pattern(large, design.field, design.thread)
    side = max(4, round(size.width * 0.12 + size.ratio * 5))
    tile = pygame.transform.smoothscale(large, (side, side))
    image.set_clip(area)
    for y in range(area.centery % side - side, area.bottom, side):
        for x in range(area.centerx % side - side, area.right, side):
            image.blit(tile, (x, y))
    image.set_clip(None)


def _draw_medallion(image: Surface, field: Rect, design: _Design, line: int) -> None:
    across = round(field.width * 0.26) * 2
    bands = ((0, design.field), (2 * line, GOLD), (3.25 * line, design.field))
    for part in (box(across, across, across, bands), pip(STAR, round(across * 0.35) * 2, GOLD)):
        stamp(image, part, part.get_rect(center=field.center))
