"""What a scene composes: images to draw, and elements to press or read out.

A size of text is given as it is at 100%, and the canvas enlarges it by the view's `text_scale`.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from math import inf
from typing import Concatenate, Literal, ParamSpec, TypeAlias

from pygame import Rect

from game.engine.cards import Card, face
from game.host.base import InTap, Node, Role
from game.ui.render.art import shapes
from game.ui.render.art.cards import Covered
from game.ui.render.art.own_picture import OwnPicture
from game.ui.render.art.surfaces import Colour
from game.ui.render.art.text import Face, halves, narrowed_text, text, text_width, widest_word, wrap
from game.ui.render.geometry import Box, Point
from game.ui.render.look import Look, Size
from game.ui.render.renderer import Item, clipped, item, shifted

Align: TypeAlias = Literal["left", "centre", "right"]
Callback: TypeAlias = Callable[[], object]

P = ParamSpec("P")

SMALLEST_TEXT = 12
LINE_HEIGHT = 1.36
_BODY_TEXT = 16  # larger text grows by no more than this does, or a title would leave no room for the rest
_SCALE_STEP = 0.125


@dataclass(slots=True)
class Element:
    id: str  # of a control: its own, whatever its words
    role: Role
    name: str
    box: Box
    action: Callback | None = None
    radius: float = 0
    on: bool = False
    disabled: bool = False
    share: str = ""
    in_tap: InTap = ""
    card: Card = ""  # a pointer finds a card where it is drawn, and not by this box
    pile: str = ""
    window: Box | None = None  # it scrolls, and shows only within this
    language: str = ""  # of its name, where that need not be the one on show
    _node: Node | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def is_control(self) -> bool:
        return self.action is not None and not self.disabled

    def node(self, look: Look) -> Node:
        """As the host is told. It is worked out once, since an element stays as it was composed."""
        if not self._node:
            x, y, w, h = self.box
            zoom = look.view.zoom
            self._node = Node(
                self.id,
                self.role,
                look.translate(self.name),
                (x * zoom, y * zoom, w * zoom, h * zoom),
                face(self.card),
                self.pile,
                self.on,
                self.disabled,
                self.share,
                self.in_tap,
                scrolls=self.window is not None,
                language=self.language,
            )
        return self._node

    def holds(self, point: Point) -> bool:
        return self.box.holds(point) and (self.window is None or self.window.holds(point))


class Canvas:
    def __init__(self, look: Look) -> None:
        self.look, self.theme, self.view = look, look.theme, look.view
        self.items: list[Item] = []
        self.elements: list[Element] = []
        self.in_flight: Collection[Card] = ()  # the cards that have not reached their elements' boxes yet
        self.text_scale = look.view.text_scale
        self.in_sight = -inf, inf  # a line whose middle is not between these is not set
        self._px = look.view.px

    @property
    def is_enlarged(self) -> bool:
        return self.text_scale > 1

    def up_to(self, text_scale: float) -> "Canvas":
        """The same canvas, for a place where text can be enlarged only so far."""
        if text_scale >= self.text_scale:
            return self
        same = Canvas(self.look)
        same.items = self.items
        same.elements = self.elements
        same.text_scale = max(text_scale, 1)
        same.in_sight = self.in_sight
        return same

    def ever_smaller(self) -> Iterator["Canvas"]:
        """This canvas, and then with its text less and less enlarged, down to the usual size."""
        canvas = self
        yield canvas
        while canvas.is_enlarged:
            canvas = canvas.up_to(canvas.text_scale - _SCALE_STEP)
            yield canvas

    def growth(self, size: float) -> int:
        """How much larger than usual text of that size is here."""
        return round((self.text_scale - 1) * min(size, _BODY_TEXT))

    def sized(self, size: float) -> float:
        return size + self.growth(size)

    def rect(self, box: Box) -> Rect:
        return Rect(self._px(box.x), self._px(box.y), max(self._px(box.w), 1), max(self._px(box.h), 1))

    def add(self, element: Element) -> None:
        self.elements.append(element)

    def find(self, element_id: str) -> Element | None:
        return next((each for each in self.elements if each.id == element_id), None) if element_id else None

    def describe(self, role: Role, name: str, box: Box, node: str = "") -> None:
        self.add(Element(node or f"{role}:{name}", role, name, box))

    def panel(
        self, box: Box, fill: Colour, radius: float, outline: Colour | None = None, line: float = 1
    ) -> None:
        x, y, w, h = self.rect(box)
        corner = min(self._px(radius), w // 2, h // 2)
        image = shapes.panel(w, h, corner, fill, outline, max(self._px(line), 1) if outline else 0)
        self.items.append(item(image, x, y))

    def glow(self, box: Box, radius: float, colour: Colour, spread: float = 9) -> None:
        x, y, w, h = self.rect(box)
        corner = min(self._px(radius), w // 2, h // 2)
        halo = max(self._px(spread), 1)
        self.items.append(item(shapes.glow(w, h, corner, colour, halo), x - halo, y - halo))

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Centred on the point."""
        image = shapes.icon(name, max(self._px(size), 1), colour)
        self.items.append(item(image, self._px(x - size / 2), self._px(y - size / 2)))

    def card(self, card: Card | None, x: float, y: float, size: Size, covered: Covered = "") -> None:
        self.items.append(self.look.placed(self.look.card(card, size, covered), size, x, y))

    def back(self, back: str | OwnPicture, x: float, y: float, size: Size) -> None:
        """That one, whichever the cards have."""
        self.items.append(self.look.placed(self.look.back_named(back, size), size, x, y))

    def slot(self, x: float, y: float, size: Size, mark: str = "") -> None:
        self.items.append(self.look.placed(self.look.slot(size, mark), size, x, y))

    def measure(self, words: str, size: float, face: Face = "body") -> float:
        return self._width(words, self.sized(size), face)

    def wrapped(self, words: str, size: float, width: float, face: Face) -> tuple[tuple[str, ...], float]:
        """The lines, and their final size: text is enlarged less where a word would have to be broken."""
        words = self.look.translate(words)
        font = self.look.font(face)
        room = self._px(width)
        final = self.sized(size)
        while final > size and widest_word(words, self._em(final), font) > room:
            final -= 1
        return wrap(words, self._em(final), room, font), final

    def lines(self, words: str, size: float, width: float, face: Face = "body") -> tuple[str, ...]:
        return self.wrapped(words, size, width, face)[0]

    def height_of(self, words: str, size: float, width: float, face: Face = "body") -> float:
        """As a paragraph."""
        lines, final = self.wrapped(words, size, width, face)
        return len(lines) * _pitch(size, final)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        face: Face = "body",
        align: Align = "left",
        within: float = 0,
    ) -> None:
        """One line, its middle at `y`, set smaller and then narrower if that brings it `within` a width."""
        if not self.in_sight[0] < y < self.in_sight[1]:
            return
        words, size = self.look.translate(words), self.sized(size)
        while within and size > SMALLEST_TEXT and (width := self._width(words, size, face)) > within:
            size = max(min(size - 1, int(size * within / width) + 1), SMALLEST_TEXT)
        em, font = self._em(size), self.look.font(face)
        image = text(words, em, colour, font)
        if within and image.get_width() > (room := max(self._px(within), 1)):
            image = narrowed_text(words, em, colour, font, room)
        back = {"left": 0, "centre": image.get_width() // 2, "right": image.get_width()}[align]
        self.items.append(item(image, self._px(x) - back, self._px(y) - image.get_height() // 2))

    def paragraph(
        self, words: str, at: Box, size: float, colour: Colour, face: Face = "body", align: Align = "left"
    ) -> float:
        """Wraps to the box's width from its top, and gives the height that it took."""
        lines, final = self.wrapped(words, size, at.w, face)
        pitch, plain = _pitch(size, final), self.up_to(1)
        x = {"left": at.x, "centre": at.cx, "right": at.right}[align]
        for number, line in enumerate(lines):
            plain.text(line, x, at.y + (number + 0.5) * pitch, final, colour, face, align)
        return len(lines) * pitch

    def lines_for_label(self, words: str, size: float, width: float) -> tuple[str, ...]:
        """Two if a bold label is too wide for one, and can break between words."""
        words = self.look.translate(words)
        if self.measure(words, size, "bold") <= width:
            return (words,)
        return halves(words, self._em(self.sized(size)), self.look.font("bold"))

    def include(self, other: "Canvas") -> None:
        self.items += other.items
        self.elements += other.elements

    def place(self, other: "Canvas", dy: float, window: Box | None = None) -> None:
        """Takes in another canvas's contents, moved down, and seen only through the window."""
        items = shifted(other.items, 0, self._px(dy))
        self.items += clipped(items, self.rect(window)) if window else items
        self.elements += (replace(each, box=each.box.moved(0, dy), window=window) for each in other.elements)

    def _em(self, size: float) -> int:
        return max(self._px(size), 1)

    def _width(self, words: str, final: float, face: Face) -> float:
        return text_width(self.look.translate(words), self._em(final), self.look.font(face)) / self.view.ratio


def _pitch(size: float, final: float) -> float:
    """Enlarged lines need no more space between them than before."""
    return size * LINE_HEIGHT + final - size


class KeptCanvas:
    """A part of a scene that is painted again only when what it shows has changed."""

    def __init__(self) -> None:
        self._canvas: Canvas | None = None
        self._painted_with: object = None

    def get(
        self, look: Look, paint: Callable[Concatenate[Canvas, P], None], /, *args: P.args, **kwargs: P.kwargs
    ) -> Canvas:
        if not self._canvas or self._canvas.look is not look or self._painted_with != (args, kwargs):
            self._canvas, self._painted_with = Canvas(look), (args, kwargs)
            paint(self._canvas, *args, **kwargs)
        return self._canvas
