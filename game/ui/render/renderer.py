"""Keeps the screen equal to a list of images, by redrawing only where the list changed."""

from collections.abc import Iterable
from itertools import accumulate, compress, count
from operator import itemgetter, ne
from typing import Final, TypeAlias

from pygame import Rect, Surface

Area: TypeAlias = tuple[int, int, int, int]
# An image, its place on the screen, and the part of it to draw. In device pixels.
Item: TypeAlias = tuple[Surface, Area, Area]

_PLACE: Final = 1  # in an item, which has to be a plain tuple for `Surface.blits`
_FEW = 8
_CALL_COST = 6000  # one more rectangle costs about as much as this many pixels


def item(image: Surface, x: int, y: int) -> Item:
    width, height = image.get_size()
    return image, (x, y, width, height), (0, 0, width, height)


def shifted(items: list[Item], dx: int, dy: int) -> list[Item]:
    return [(image, (x + dx, y + dy, w, h), part) for image, (x, y, w, h), part in items]


def clipped(items: list[Item], window: Rect) -> list[Item]:
    kept: list[Item] = []
    for image, (x, y, w, h), (left, top, _, _) in items:
        if seen := window.clip(x, y, w, h):
            part = (left + seen.x - x, top + seen.y - y, seen.w, seen.h)
            kept.append((image, (seen.x, seen.y, seen.w, seen.h), part))
    return kept


class Renderer:
    def __init__(self) -> None:
        self._background: Surface | None = None
        self._items: list[Item] = []

    def forget(self) -> None:
        """Makes the next drawing a whole one."""
        self._background = None

    def draw(self, screen: Surface, background: Surface, items: list[Item]) -> list[Rect]:
        """Returns the areas that were drawn: none, if nothing changed."""
        if background is not self._background:
            areas = [screen.get_rect()]
        elif items == self._items:
            return []
        else:
            areas = _merged(_changed(self._items, items), screen.get_rect())
        self._background, self._items = background, items
        places = list(map(itemgetter(_PLACE), items))
        for area in areas:
            screen.set_clip(area)
            screen.blit(background, area, area)
            screen.blits([items[index] for index in area.collidelistall(places)], False)
        screen.set_clip(None)
        return areas


def _changed(old: list[Item], new: list[Item]) -> list[Area]:
    """The places of the items that came, went, or now lie differently among the others."""
    differing = list(compress(count(), map(ne, old, new)))
    if len(old) == len(new) and len(differing) <= _FEW:  # as in most frames of a motion
        return sorted({items[index][_PLACE] for index in differing for items in (old, new)})
    start = differing[0] if differing else min(len(old), len(new))
    old, new = old[start:], new[start:]
    places: dict[Item, list[int]] = {}
    for index, each in enumerate(new):
        places.setdefault(each, []).append(index)
    changed, order = [], []
    for each in old:
        if found := places.get(each):
            order.append(found.pop(0))
        else:
            changed.append(each[_PLACE])
    changed += (each[_PLACE] for each, unmatched in places.items() if unmatched)
    if order != sorted(order):
        sunk = [index for index, most in zip(order, accumulate(order, max), strict=True) if index < most]
        risen = [i for i, least in zip(order[::-1], accumulate(order[::-1], min), strict=True) if i > least]
        changed += (new[index][_PLACE] for index in min(sunk, risen, key=len))
    return sorted(changed)


def _merged(places: Iterable[Area], screen: Rect) -> list[Rect]:
    """Joins rectangles wherever one large one is cheaper than the two."""
    areas: list[Rect] = []
    for place in places:
        area = screen.clip(place)
        while area:
            for index in area.collidelistall(areas):
                other = areas[index]
                both = area.union(other)
                if both.w * both.h <= area.w * area.h + other.w * other.h + _CALL_COST:
                    del areas[index]
                    area = both
                    break
            else:
                areas.append(area)
                break
    return [screen] if sum(area.w * area.h for area in areas) > screen.w * screen.h else areas
