from itertools import pairwise

import pygame
import pytest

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


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_a_contrast_of_4_5_on_every_ground(theme):
    cloth = felt(90, 160, theme)
    brightest = max((tuple(cloth.get_at((x, y)))[:3] for x in range(90) for y in range(160)), key=luminance)
    panel = over(brightest, theme.panel)
    for ground in (brightest, panel, theme.sheet, over(panel, theme.raised), over(theme.sheet, theme.raised)):
        assert contrast(theme.ink, ground) >= 4.5
        assert contrast(theme.muted, ground) >= 4.5
    assert contrast(theme.accent, panel) >= 4.5
    assert contrast(theme.accent, theme.sheet) >= 4.5
    assert contrast(theme.on_accent, theme.accent) >= 4.5


def test_felt_darkens_towards_the_edge_without_a_step():
    cloth = felt(1001, 1301, THEMES["green"])
    greens = [pygame.transform.average_color(cloth, (0, y, 1001, 1))[1] for y in range(520, 1301)]
    assert greens[0] - greens[-1] > 25
    assert max(abs(one - other) for one, other in pairwise(greens)) <= 1


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (3, 700), (903, 901)])
def test_felt_has_the_size_asked_for(size):
    assert felt(*size, THEMES["blue"]).get_size() == size
