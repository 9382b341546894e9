import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.render.art.text import text, text_width, wrap

WHITE = (255, 255, 255)


@pytest.mark.parametrize("face", ["body", "bold", "title"])
@pytest.mark.parametrize("size", [12, 15, 37, 64])
def test_capitals_are_centred_and_descenders_are_whole(face, size):
    line = text("HE", size, WHITE, face)
    capitals = line.get_bounding_rect(128)
    assert abs(capitals.top - (line.get_height() - capitals.bottom)) <= 1
    assert text("gjy", size, WHITE, face).get_bounding_rect(128).bottom < line.get_height()


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=12))
def test_any_string_makes_one_line_of_the_same_height(string):
    assert text(string, 20, WHITE).get_size() == (text_width(string, 20), text("H", 20, WHITE).get_height())


@pytest.mark.parametrize("face", ["body", "bold"])
@pytest.mark.parametrize("size", [12, 13, 14, 15, 16, 28, 37, 42])
def test_clock_keeps_its_width(face, size):
    assert len({text_width(f"{a}:{b}{a}", size, face) for a in range(10) for b in range(6)}) == 1


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("aW. \n", max_size=60), st.integers(20, 200))
def test_wrapping_fits_every_line_and_loses_no_letter(string, width):
    lines = wrap(string, 16, width)
    assert all(text_width(line, 16) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(string.split())


def test_wrapping_breaks_between_words_and_at_newlines():
    assert wrap("one two three\n\nfour", 16, text_width("one two", 16)) == ("one two", "three", "", "four")


def test_text_is_drawn_again_after_pygame_has_quit():
    for word in ("before", "between", "after"):
        assert text(word, 19, WHITE).get_width() > 0
        pygame.quit()
