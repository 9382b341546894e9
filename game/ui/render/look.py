"""The art that the player has chosen, at the view's resolution."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Surface

from game.engine.cards import Card, face
from game.ui.render.art import cards
from game.ui.render.art.large_print import LARGE_STRIP
from game.ui.render.art.own_picture import OwnPicture
from game.ui.render.art.themes import THEMES, Theme, felt
from game.ui.render.geometry import View
from game.ui.render.renderer import Item, item
from game.ui.translator import ENGLISH, Translator


class Size(NamedTuple):
    """A card's size. Its rank and suit show within the top `strip`."""

    w: float
    h: float
    strip: float

    @property
    def sides(self) -> tuple[float, float]:
        return self.w, self.h

    @classmethod
    def of_width(cls, width: float, large_print: bool = False) -> "Size":
        """Small cards are a little taller, with a larger share of them given to the rank."""
        tall = 1.5 if width < 42 else 1.44 if width < 60 else 1.4
        share = LARGE_STRIP if large_print else 0.32
        return cls(width, width * tall, min(max(24, width * share), width * 0.7))


class Look:
    def __init__(
        self,
        view: View,
        screen_size: tuple[int, int],
        theme: str,
        back: str | OwnPicture,
        four_colour: bool,
        faces: str = "",
        translate: Translator = ENGLISH,
        themes: Mapping[str, Theme] = THEMES,
    ) -> None:
        """A theme, a back or faces that are not known, perhaps a later release's, give way to the default."""
        self.view, self._screen_size, self.translate = view, screen_size, translate
        self.themes = themes
        self.table = theme if theme in themes else next(iter(themes))
        self.theme = themes[self.table]
        self.back = back if isinstance(back, OwnPicture) or back in cards.BACKS else next(iter(cards.BACKS))
        self.four_colour = four_colour
        self.faces = faces if faces in (cards.CLASSIC, cards.LARGE_PRINT) else ""
        self._sizes: dict[Size, cards.CardSize] = {}

    def with_theme(self, theme: str) -> "Look":
        return Look(
            self.view,
            self._screen_size,
            theme,
            self.back,
            self.four_colour,
            self.faces,
            self.translate,
            self.themes,
        )

    def font(self, face: str) -> str:
        """The name of that face in the language's script. A face that names a folder is the same in all."""
        return f"{self.translate.fonts}/{face}" if self.translate.fonts and "/" not in face else face

    def felt(self) -> Surface:
        return felt(*self._screen_size, self.theme)

    def pixels(self, size: Size) -> cards.CardSize:
        if size not in self._sizes:
            view = self.view
            width, height, strip = (max(view.px(length), 4) for length in size)
            self._sizes[size] = cards.CardSize(width, height, strip, view.ratio / view.zoom)
        return self._sizes[size]

    def card(self, card: Card | None, size: Size, covered: cards.Covered = "") -> Surface:
        """A card's face, or with None its back."""
        if card is None:
            return cards.back(self.pixels(size), self.back, bool(covered))
        return cards.face(face(card), self.pixels(size), self.four_colour, covered, self.faces)

    def sample(self, card: Card, faces: str, size: Size, stands_for: float, x: float, y: float) -> Item:
        """A face in that style, as a miniature of a card that is `stands_for` wide."""
        pixels = self.pixels(size)
        pixels = pixels._replace(ratio=pixels.ratio * size.w / stands_for)
        image = cards.face(card, pixels, self.four_colour, "", faces)
        margin = cards.margin(pixels)
        return item(image, self.view.px(x) - margin, self.view.px(y) - margin)

    def back_named(self, name: str | OwnPicture, size: Size) -> Surface:
        return cards.back(self.pixels(size), name, False)

    def slot(self, size: Size, mark: str) -> Surface:
        return cards.slot(self.pixels(size), self.theme, mark)

    def radius(self, size: Size) -> float:
        return cards.radius(self.pixels(size)) / self.view.ratio

    def placed(self, image: Surface, size: Size, x: float, y: float) -> Item:
        """A card's image, with the card's own corner at that point and its shadow around it."""
        margin = cards.margin(self.pixels(size))
        return item(image, self.view.px(x) - margin, self.view.px(y) - margin)
