import json

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Surface

from game.resources import asset
from game.ui.render.art.shapes import glow, icon, panel, shadow, squeezed, use_format
from game.ui.render.art.surfaces import cached

RED, WHITE = (255, 0, 0), (255, 255, 255)


def test_panel_has_smooth_corners_and_its_outline_inside_it():
    image = panel(80, 60, 20, (0, 0, 255, 100), RED, 2)
    assert image.get_at((40, 30)) == image.get_at((40, 2)) == (0, 0, 255, 100)
    assert image.get_at((40, 0)) == image.get_at((79, 30)) == (*RED, 255)
    assert image.get_at((0, 0)).a == 0
    assert any(0 < image.get_at((x, 3)).a < 255 for x in range(10))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 90), st.integers(0, 90), st.integers(0, 99), st.integers(0, 20))
def test_boxes_of_any_measures_have_the_size_asked_for(width, height, radius, spread):
    larger = (width + 2 * spread, height + 2 * spread)
    assert panel(width, height, radius, WHITE, RED, spread).get_size() == (width, height)
    assert glow(width, height, radius, RED, spread).get_size() == larger
    assert shadow(width, height, radius, spread).get_size() == larger


def test_glow_is_a_hollow_ring_that_fades_outwards():
    alphas = [glow(60, 80, 6, RED, 12).get_at((x, 52)).a for x in range(42)]
    assert alphas[:12] == sorted(alphas[:12])
    assert alphas[0] < 16
    assert alphas[11] == 255
    assert set(alphas[13:]) == {0}


def test_squeezing_keeps_the_colours_and_leaves_the_source_fast_to_blit():
    source, screen = panel(40, 60, 6, RED), Surface((40, 60))
    screen.blit(source)
    for width in (20, 10):
        frame = squeezed(source, width, source.get_height())
        screen.blit(source)
        assert frame.get_size() == (width, 60)
        assert frame.get_at((5, 30)) == (*RED, 255)
    assert source.get_flags() & pygame.RLEACCEL


def test_every_icon_is_drawn_near_the_middle_of_its_square():
    names = json.loads(asset("fonts/icons.json").read_text())
    for name in names:
        assert icon(name, 48, WHITE).get_bounding_rect().center == pytest.approx((24, 24), abs=3), name


def test_icon_can_be_faint():
    assert max(pygame.image.tobytes(icon("menu", 48, (*WHITE, 90)), "RGBA")[3::4]) == 90


def test_art_follows_the_channel_order_of_the_screen():
    before = panel(20, 20, 4, RED)
    screen = Surface((20, 20), 0, 32, (0xFF, 0xFF00, 0xFF0000, 0))
    use_format(screen)
    after = panel(20, 20, 4, RED)
    screen.blit(after)
    assert before.get_masks()[:3] != after.get_masks()[:3] == screen.get_masks()[:3]
    assert screen.get_at((10, 10))[:3] == RED


def test_cache_forgets_the_least_recently_used_when_it_is_full():
    @cached(megabytes=0.1)
    def square(name):
        return Surface((100, 100), 0, 32)

    kept, forgotten = square("kept"), square("forgotten")
    square("kept")
    square("one too many")
    assert square("kept") is kept
    assert square("forgotten") is not forgotten
