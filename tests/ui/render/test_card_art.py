import pygame
import pytest
from pygame import Rect, Surface

from game.engine.cards import DECK, RANKS, SUITS, is_red
from game.ui.render.art.cards import BACKS, CardSize, back, face, margin, slot, suit_mark
from game.ui.render.art.paper import suit_ink
from game.ui.render.art.themes import THEMES

KLONDIKE_PHONE, WESTCLIFF_PHONE = (47, 68, 24), (34, 51, 22)
CSS_SIZES = [KLONDIKE_PHONE, WESTCLIFF_PHONE, (30, 45, 21), (66, 92, 15), (76, 106, 22), (120, 168, 38)]


def sized(css, ratio):
    return CardSize(*(round(length * ratio) for length in css), ratio)


def shown(image, size):
    """The card alone, on white."""
    screen = Surface((size.width, size.height))
    screen.fill("white")
    screen.blit(image, (-margin(size), -margin(size)))
    return screen


def pixels(image, size):
    return pygame.image.tobytes(shown(image, size), "RGB")


def marks(card, size, covered=""):
    """The box of each blot of the suit's ink."""
    picture = shown(face(card, size, covered=covered), size)
    ink = pygame.mask.from_threshold(picture, suit_ink(card[1], False), (112, 112, 112, 255))
    return ink.get_bounding_rects()


@pytest.mark.parametrize("ratio", [1, 2.625])
@pytest.mark.parametrize("css", CSS_SIZES)
def test_covered_card_shows_its_whole_rank_and_suit_and_nothing_else(css, ratio):
    size = sized(css, ratio)
    for card in DECK:
        strip = Rect(0, 0, size.width, size.strip)
        seen = [mark for mark in marks(card, size) if mark.colliderect(strip)]
        assert all(strip.contains(mark) for mark in seen), card
        assert any(mark.left < size.width / 4 for mark in seen), card
        assert any(mark.right > size.width * 3 / 4 for mark in seen), card


@pytest.mark.parametrize("css", CSS_SIZES)
def test_card_covered_from_the_side_shows_its_whole_suit_below_its_rank(css):
    size = sized(css, 3)
    for card in DECK:
        side = Rect(0, 0, size.width * 0.42, size.height)
        seen = [mark for mark in marks(card, size, covered="side") if mark.colliderect(side)]
        *letters, pip = sorted(seen, key=lambda mark: mark.top)
        assert all(side.contains(mark) for mark in seen), card
        assert len(letters) == (2 if card[0] == "T" else 1), card
        assert all(letter.bottom <= pip.top for letter in letters), card


@pytest.mark.parametrize("ratio", [1, 2, 2.625, 3])
@pytest.mark.parametrize("css", [KLONDIKE_PHONE, WESTCLIFF_PHONE])
def test_ranks_are_15_css_pixels_high_on_a_360_phone(css, ratio):
    size = sized(css, ratio)
    for rank in RANKS:
        letters = [m for m in marks(rank + "S", size) if m.top < size.strip and m.left < size.width / 2]
        assert min(letter.height for letter in letters) >= 15 * ratio, rank


@pytest.mark.parametrize("suit", SUITS)
def test_large_card_has_as_many_pips_as_its_rank(suit):
    size = sized((120, 168, 38), 2)
    for count, rank in enumerate(RANKS[:10], start=1):
        assert sum(mark.top >= size.strip for mark in marks(rank + suit, size)) == count


def test_every_face_and_back_is_different():
    size = sized(WESTCLIFF_PHONE, 1)
    images = [face(card, size) for card in DECK] + [back(size, name) for name in BACKS]
    assert len({pixels(image, size) for image in images}) == 52 + 4


def test_each_mark_of_an_empty_place_is_different():
    size = sized(KLONDIKE_PHONE, 1)
    images = [slot(size, THEMES["green"], mark) for mark in ("", *SUITS, "K", "redeal", "spent")]
    assert len({pixels(image, size) for image in images}) == 8


def test_four_colours_are_two_warm_and_two_cool():
    inks = {suit: suit_ink(suit, four_colour=True) for suit in SUITS}
    assert len(set(inks.values())) == 4
    for suit, (red, _, blue) in inks.items():
        assert (red > blue) == is_red("A" + suit)


@pytest.mark.parametrize("css", [(1, 1, 0), (4, 6, 1), (9, 13, 4), (40, 58, 58), (230, 322, 70)])
def test_every_image_is_the_card_plus_its_margin_at_any_size(css):
    size = sized(css, 1)
    images = [face(card, size, True, covered) for card in ("AS", "TD", "QH") for covered in ("", "side")]
    images += [back(size, name) for name in BACKS]
    images += [slot(size, THEMES["night"], mark) for mark in ("K", "S", "redeal")]
    whole = (size.width + 2 * margin(size), size.height + 2 * margin(size))
    assert {image.get_size() for image in images} == {whole}


def test_nothing_shows_through_a_card():
    size = sized((120, 168, 38), 1)
    inside = Rect(margin(size), margin(size), size.width, size.height).inflate(-8, -8)
    for image in (face("KH", size), face("AS", size), back(size, "red")):
        alphas = pygame.image.tobytes(image.copy().subsurface(inside), "RGBA")[3::4]
        assert min(alphas) >= 254  # SDL's blend rounds down along the edge of a pip


def test_whole_deck_stays_cached_at_the_largest_size():
    size = sized((230, 322, 70), 1)
    first = [face(card, size) for card in DECK]
    assert all(face(card, size) is image for card, image in zip(DECK, first, strict=True))


@pytest.mark.parametrize("suit", SUITS)
def test_lone_pip_is_centred_in_its_square(suit):
    ink = suit_mark(suit, 100, (0, 0, 0)).get_bounding_rect()
    assert ink.center == pytest.approx((50, 50), abs=1.5)
    assert ink.height > 95
