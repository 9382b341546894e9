"""The game in a window."""

import asyncio
import contextlib
import os
import sys
import time
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from pathlib import Path

import pygame
from pygame.event import Event

from game.host.base import (
    POINTER_CANCEL,
    REPAINT,
    RETURNED,
    SHARED,
    STORAGE_CHANGED,
    Host,
    Pending,
    Reply,
    Viewport,
)
from game.host.desktop.downloads import file_chosen, list_downloads, save_download
from game.host.desktop.files import FileStorage, platform_folder
from game.host.desktop.keyboard import keys_for
from game.host.desktop.network import Network
from game.host.desktop.remembered import chosen_server, remember_size, remembered_size
from game.host.desktop.speaker import Speaker
from game.host.desktop.text_scale import system_text_scale
from game.host.desktop.window import limit_size, open_window, refresh_rate

# `pygame.event.wait` looks for input a thousand times a second, so an idle game naps and looks for itself.
_NAP = 0.02
_LONGEST_GAP = 5.0  # seconds between two looks; any more, and the computer was asleep
_PARTING_SECONDS = 3.0  # for which a game whose window has closed waits for the server
_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
_FINGER = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_PASSED_ON = (pygame.QUIT, pygame.MOUSEWHEEL, *_FINGER)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class DesktopHost(Host):
    def __init__(self, size: tuple[int, int] | None, data_dir: Path | None, server: str | None) -> None:
        """With `server` None, the one given last time is used; "" forgets it."""
        self.storage = files = FileStorage(data_dir or platform_folder())
        files.clear_abandoned_drafts()
        self.server, self.server_is_typed = chosen_server(files, server), True
        self._parting: tuple[str, str] | None = None
        self._parted: Pending[Reply] | None = None
        self.can_share = bool(self.server)
        self.window = open_window(size, remembered_size(files))
        self.system_languages = _system_languages()
        self.time_locale = os.environ.get("LC_ALL") or os.environ.get("LC_TIME", "")
        self._text_scale = system_text_scale()
        pygame.key.set_repeat(450, 70)
        self._network, self._speaker = Network(), Speaker()
        self._arrived: list[Event] = []
        self._frame_time = 1 / refresh_rate()
        self._seconds_in_view = 0.0
        # Not `monotonic`, which steps by 15.6 ms on Windows before Python 3.13.
        self._looked_at = self._frame_began = time.perf_counter()
        self._measure()
        self._settled_size = self._size

    def events(self) -> list[Event]:
        self._look()
        self._network.deliver()
        arrived, self._arrived = self._arrived, []
        self._measure()
        return [ours for event in arrived for ours in self._translate(event)]

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        if areas:
            self.window.flip()

    async def next_frame(self, idle: float) -> None:
        due = max(self._frame_began + self._frame_time, time.perf_counter())
        await asyncio.sleep(due - time.perf_counter())
        self._frame_began = due
        while (left := due + idle - time.perf_counter()) > 0:
            self._look()
            if self._arrived or self._network.has_answers():
                break
            time.sleep(min(left, _NAP))  # the loop has no other task, and its own sleep costs more
            self._frame_began = time.perf_counter()

    def now(self) -> float:
        gap = min(time.perf_counter() - self._looked_at, _LONGEST_GAP)
        return self._seconds_in_view + (gap if self.in_view else 0)

    def today(self) -> date:
        return date.today()

    def seconds_to_midnight(self) -> float:
        midnight = datetime.combine(date.today() + timedelta(1), datetime.min.time())
        return midnight.timestamp() - time.time()

    def request(self, url: str, body: str | None = None) -> Pending[Reply]:
        return self._network.request(url, body)

    def send_on_leaving(self, request: tuple[str, str] | None) -> None:
        self._parting = request

    def link_to(self, fragment: str) -> str:
        return f"{self.server}/#{fragment}".removesuffix("#")

    def share(self, what: str) -> None:
        fragment, _, words = what.partition("\n")
        outcome, link = "failed", self.server and self.link_to(fragment)
        if words or link:
            with contextlib.suppress(pygame.error):
                pygame.scrap.put_text(f"{words} {link}".strip())
                outcome = "copied"
        self._arrived.append(Event(SHARED, outcome=outcome))

    def save_file(self, name: str, text: str) -> Path:
        return save_download(name, text)

    def downloads(self, pattern: str) -> list[Path]:
        return list_downloads(pattern)

    def choose_file(self, path: Path) -> None:
        self._arrived.append(file_chosen(path))

    def play_sound(self, path: Path) -> None:
        self._speaker.play(path)

    def keep_awake(self, is_wanted: bool) -> None:
        pygame.display.set_allow_screensaver(not is_wanted)

    def report(self, trace: str) -> None:
        print(trace, file=sys.stderr)

    def close(self) -> None:
        self._remember_size()
        self.window.destroy()
        self._send_parting()
        if self._parted:
            self._network.wait_for(self._parted, _PARTING_SECONDS)

    def _send_parting(self) -> None:
        if self._parting:
            self._parted, self._parting = self.request(*self._parting), None

    def _remember_size(self) -> None:
        """Only a window that was resized has a say, so that neither --size nor an old window undoes it."""
        if self._size != self._settled_size:
            self._settled_size = self._size
            remember_size(self.storage, self._size)

    def _look(self) -> None:
        self._seconds_in_view = DesktopHost.now(self)
        self._looked_at = time.perf_counter()
        self._arrived += pygame.event.get()

    def _measure(self) -> None:
        limit_size(self.window)
        self.screen = self.window.get_surface()
        width, height = self._size = self.window.size
        self.viewport = Viewport(width, height, self.screen.get_width() / width, text_scale=self._text_scale)

    def _translate(self, event: Event) -> list[Event]:
        kind = event.type
        if kind in _MOUSE:
            # SDL reports a touch twice: as a finger, and as a mouse.
            is_used = getattr(event, "button", pygame.BUTTON_LEFT) in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            )
            return [event] if is_used and not getattr(event, "touch", False) else []
        if kind == pygame.KEYDOWN:
            return keys_for(event)
        if kind == pygame.DROPFILE:
            return [file_chosen(Path(event.file))]
        if kind in _PASSED_ON or kind >= pygame.USEREVENT:
            return [event]
        if kind == pygame.WINDOWFOCUSLOST:  # a computer that shuts down may never close the window
            self._remember_size()
            self._send_parting()
        if kind in _HIDING:
            self.in_view = False
        if kind in (*_HIDING, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            return [Event(POINTER_CANCEL, finger_id=None)]
        if kind in _SHOWING:
            self.in_view = True
        if kind in (*_SHOWING, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            return [Event(REPAINT)]
        if kind == pygame.WINDOWFOCUSGAINED:  # perhaps from a second window of the game
            return [Event(STORAGE_CHANGED), Event(RETURNED)]
        return []


def _system_languages() -> list[str]:
    """On Unix, SDL puts LANG first, though these variables are meant to outrank it."""
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))), "")
    if named:
        return named.split(":")
    return [f"{each['language']}-{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
