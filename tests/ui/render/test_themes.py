from itertools import pairwise, product
from random import Random

import pygame
import pytest

from game.ui.render.art.palettes import themes_for
from game.ui.render.art.surfaces import mix
from game.ui.render.art.themes import THEMES, felt


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [channel / 255 for channel in colour[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def over(ground, layer):
    return mix(ground, layer, layer[3] / 255)


def assert_readable(theme):
    pixels = pygame.image.tobytes(felt(90, 160, theme), "RGB")
    fibres = sorted(set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)), key=luminance)
    for cloth in (fibres[0], fibres[-1]):
        panel = over(cloth, theme.panel)
        for ground in (cloth, panel, theme.sheet, over(panel, theme.raised), over(theme.sheet, theme.raised)):
            assert contrast(theme.ink, ground) >= 4.5, theme
            assert contrast(theme.muted, ground) >= 4.5, theme
        assert contrast(theme.accent, cloth) >= 2.95, theme
        assert contrast(theme.accent, panel) >= 4.5, theme
    assert contrast(theme.accent, theme.sheet) >= 4.5, theme
    assert contrast(theme.on_accent, theme.accent) >= 4.5, theme


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_a_contrast_of_4_5_on_every_ground(theme):
    assert_readable(theme)


def test_text_stays_readable_on_any_felt_with_any_accent():
    chance = Random(1)
    corners = ["#" + "".join(each) for each in product(("00", "80", "ff"), repeat=3)]
    colours = corners + [f"#{chance.randbytes(3).hex()}" for _ in range(100)]
    for colour in colours:
        themes = themes_for(colour, chance.choice(["", colour, *colours[::20]]))
        assert_readable(themes["site"])
        assert_readable(themes[chance.choice(list(THEMES))])


def test_colours_that_are_readable_are_left_as_they_are():
    for colour in ("#1e3a8a", "#f5f0e1"):
        assert bytes(themes_for(colour, "")["site"].lit).hex() == colour[1:]
    assert themes_for("", "#ffe08a")["green"].accent == (255, 224, 138) and themes_for("", "") == THEMES


def test_felt_darkens_towards_the_edge_without_a_step():
    cloth = felt(1001, 1301, THEMES["green"])
    greens = [pygame.transform.average_color(cloth, (0, y, 1001, 1))[1] for y in range(520, 1301)]
    assert greens[0] - greens[-1] > 25
    assert max(abs(one - other) for one, other in pairwise(greens)) <= 1


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 700), (903, 901)])
def test_felt_has_the_size_asked_for(size):
    assert felt(*size, THEMES["blue"]).get_size() == size
