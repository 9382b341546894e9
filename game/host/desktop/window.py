"""Opens the window. SDL measures it in points, which serve as CSS pixels."""

import contextlib
import os

import pygame

from game.host.errors import HostError
from game.resources import asset

USUAL_SIZE = (1100, 780)
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # points, as on macOS and Wayland, in place of a stretched picture
    "SDL_MOUSE_AUTO_CAPTURE": "0",  # or a pointer that leaves in a drag goes unreported
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def open_window(size: tuple[int, int] | None, remembered: tuple[int, int] | None) -> pygame.Window:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        _start_display()
        window = pygame.Window(
            "Pocket Solitaire", size or _size_that_fits(remembered), resizable=True, allow_high_dpi=True
        )
        limit_size(window)
        window.get_surface()
    except pygame.error as error:
        raise HostError(f"Cannot open a window: {error}") from error
    with contextlib.suppress(pygame.error, OSError):
        window.set_icon(pygame.image.load(asset("icons/app-180.png")))
    return window


def limit_size(window: pygame.Window) -> None:
    """The window may be narrow, like a phone upright, or low, like one on its side, but not both."""
    width, height = window.size
    least = (320, 480) if width < 480 else (480, 300) if height < 480 else (320, 300)
    if window.minimum_size != least:
        window.minimum_size = least


def refresh_rate() -> int:
    return max([60, *pygame.display.get_desktop_refresh_rates()])


def _start_display() -> None:
    pygame.display.init()
    # With no display, SDL falls back on a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise HostError("There is no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?)")
    if pygame.display.get_driver() == "x11":  # shared memory is cheaper than OpenGL for a finished picture
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _size_that_fits(remembered: tuple[int, int] | None) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if remembered and remembered[0] <= width and remembered[1] <= height:
        return remembered
    return min(USUAL_SIZE[0], width * 9 // 10), min(USUAL_SIZE[1], height * 17 // 20)
