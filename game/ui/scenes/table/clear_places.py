"""Finds where words can lie on the table and hide the least that matters."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.moves import FOUNDATION
from game.ui.board.layout import Spot
from game.ui.render.geometry import Box

_MARGIN = 10
# What hiding a square unit costs, in units of distance from where the words belong.
NEVER = 100
_PLAYABLE = 2
_COVERED_FACE = 0.25
SLIGHT = 0.012


class Obstacle(NamedTuple):
    box: Box
    cost: float


class Place(NamedTuple):
    cost: float
    box: Box


def obstacles_of(spots: dict[Card, Spot]) -> list[Obstacle]:
    """The ends of the piles matter most, then the other faces."""
    ends = {spot.pile: spot.box for spot in spots.values() if spot.pile != FOUNDATION}
    faces: dict[str, Box] = {}
    for spot in spots.values():
        if spot.face_up and not spot.buried:
            faces[spot.pile] = faces.get(spot.pile, spot.box).union(spot.box)
    return [
        *(Obstacle(box, _PLAYABLE) for box in ends.values()),
        *(Obstacle(box, SLIGHT if pile == FOUNDATION else _COVERED_FACE) for pile, box in faces.items()),
    ]


def hidden_by(box: Box, obstacles: Sequence[Obstacle]) -> float:
    return sum(box.overlap(each.box) * each.cost for each in obstacles)


def clearest_place(wanted: Box, within: Box, obstacles: Sequence[Obstacle]) -> Place:
    """The box, moved if that is worth it: to the side of an obstacle, or above or below one."""
    _, _, w, h = wanted
    boxes = [each.box.grown(_MARGIN, _MARGIN) for each in obstacles if each.cost >= _PLAYABLE]
    xs = {wanted.x, *(x for box in boxes for x in (box.x - w, box.right))}
    ys = {wanted.y, within.y, *(y for box in boxes for y in (box.y - h, box.bottom))}
    xs = {max(min(x, within.right - w), within.x) for x in xs}
    best, least = wanted, float("inf")
    for y in sorted({max(min(y, within.bottom - h), within.y) for y in ys}, key=lambda y: abs(y - wanted.y)):
        if abs(y - wanted.y) >= least:
            break
        in_line = [each for each in obstacles if each.box.y < y + h and y < each.box.bottom]
        for x in sorted(xs, key=lambda x: abs(x - wanted.x)):
            if (distance := hypot(x - wanted.x, y - wanted.y)) >= least:
                break
            if (cost := distance + hidden_by(Box(x, y, w, h), in_line)) < least:
                best, least = Box(x, y, w, h), cost
    return Place(least, best)
