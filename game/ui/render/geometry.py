"""Boxes and the view, in units: CSS pixels, made larger on a large screen."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from game.host.base import Viewport

Point: TypeAlias = tuple[float, float]

# A screen that is larger both ways shows everything larger, so that no design needs more room than this.
_ROOMY_WIDTH, _ROOMY_HEIGHT = 600, 640
# Larger text makes everything larger, for as long as that leaves a phone's room. From there only text grows.
_PHONE_UPRIGHT, _PHONE_ON_ITS_SIDE = (360, 640), (740, 360)
_MOST_TEXT_SCALE = 2
_LEAST_ROOM = 180, 280  # the short side and the long, divided by the text's scale


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def corner(self) -> Point:
        return self.x, self.y

    def holds(self, point: Point) -> bool:
        x, y = point
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def grown(self, dx: float, dy: float) -> "Box":
        return Box(self.x - dx, self.y - dy, self.w + 2 * dx, self.h + 2 * dy)

    def flipped(self, within: "Box") -> "Box":
        """As far from one side of that box as it was from the other."""
        return self._replace(x=within.x + within.right - self.right)

    def at_least(self, side: float) -> "Box":
        return self.grown(max(side - self.w, 0) / 2, max(side - self.h, 0) / 2)

    def narrowed(self, width: float) -> "Box":
        """No wider than that, about the same middle."""
        return self.grown(min(width - self.w, 0) / 2, 0)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def clipped(self, to: "Box") -> "Box":
        x, y = max(self.x, to.x), max(self.y, to.y)
        return Box(x, y, max(min(self.right, to.right) - x, 0), max(min(self.bottom, to.bottom) - y, 0))

    def overlap(self, other: "Box") -> float:
        width = min(self.right, other.right) - max(self.x, other.x)
        height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(width, 0) * max(height, 0)

    def across(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]

    def shared(self, widths: Sequence[float], padding: float, gap: float = 0) -> list["Box"]:
        """Cells side by side: all alike if the widest content then has its padding, else each as it needs."""
        alike = self.across(len(widths), gap)
        if max(widths) + padding <= alike[0].w:
            return alike
        spare = alike[0].w - sum(widths) / len(widths)
        x = self.x
        cells = []
        for width in widths:
            cells.append(Box(x, self.y, width + spare, self.h))
            x += width + spare + gap
        return cells

    def down(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (height + gap), self.w, height) for i in range(count)]


class View(NamedTuple):
    whole: Box
    safe: Box  # clear of notches and the home bar
    zoom: float  # CSS pixels to a unit
    ratio: float  # device pixels to a unit
    text_scale: float = 1  # text is this much larger again

    @classmethod
    def of(cls, viewport: Viewport, text_size: int = 100) -> "View":
        """`text_size` is the player's setting, in per cent."""
        width = max(viewport.width, 1)
        height = max(viewport.height, 1)
        page_zoom = viewport.page_zoom
        # A zoomed page has fewer CSS pixels. Filling those as a smaller screen would undo the zoom.
        wanted = _usual_zoom(width * page_zoom, height * page_zoom)
        wanted *= max(viewport.text_scale, 1) * min(max(text_size, 100), 200) / 100
        phones = (min(width / w, height / h) for w, h in (_PHONE_UPRIGHT, _PHONE_ON_ITS_SIDE))
        zoom = min(wanted, max(_usual_zoom(width, height), *phones))
        whole = Box(0, 0, width / zoom, height / zoom)
        top, right, bottom, left = (inset / zoom for inset in viewport.insets)
        safe = Box(left, top, whole.w - left - right, whole.h - top - bottom)
        rooms = (side / least for side, least in zip(sorted((whole.w, whole.h)), _LEAST_ROOM, strict=True))
        text_scale = max(min(wanted / zoom, _MOST_TEXT_SCALE, *rooms), 1)
        return cls(whole, safe, zoom, zoom * viewport.ratio, round(text_scale, 1))

    @property
    def is_narrow(self) -> bool:
        """A phone held upright, where sheets stand at the foot."""
        return self.safe.w < 500

    @property
    def is_short(self) -> bool:
        """A phone on its side."""
        return self.safe.h < 500 and self.safe.w > self.safe.h * 1.25

    def px(self, length: float) -> int:
        return round(length * self.ratio)


def _usual_zoom(width: float, height: float) -> float:
    # A frame smaller than any phone shows the whole game smaller, rather than a part of it.
    fit = min(min(width, height) / 300, max(width, height) / 480)
    return fit if fit < 1 else max(1.0, min(width / _ROOMY_WIDTH, height / _ROOMY_HEIGHT))


def ease_out(progress: float) -> float:
    rest = 1 - min(max(progress, 0), 1)
    return 1 - rest * rest * rest
