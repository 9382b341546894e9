import pygame

from game.resources import asset


def test_the_desktops_mixer_reads_every_sound(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init()
    try:
        lengths = [pygame.mixer.Sound(path).get_length() for path in asset("sounds").iterdir()]
    finally:
        pygame.mixer.quit()
    assert lengths and all(0.05 < seconds < 3 for seconds in lengths)
