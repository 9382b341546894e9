"""Sounds, or silence where there is no sound device."""

import contextlib
from functools import cached_property
from pathlib import Path

import pygame


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[Path, pygame.mixer.Sound] = {}

    @cached_property
    def _works(self) -> bool:
        """Opens the device on first use: an open one costs CPU time even when silent."""
        try:
            pygame.mixer.init(buffer=1024)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def play(self, path: Path) -> None:
        if self._works:
            with contextlib.suppress(pygame.error, OSError):
                if path not in self._sounds:
                    self._sounds[path] = pygame.mixer.Sound(path)
                self._sounds[path].play()
