"""The game in a page. The page's half is in build/page/."""

import asyncio
import binascii
import contextlib
import importlib
import itertools
import json
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any, Literal

import pygame
from pygame.event import Event

from game.host.base import (
    LARGEST_FILE,
    REPAINT,
    RETURNED,
    AdOutcome,
    Host,
    InstallWay,
    Node,
    Pending,
    Reply,
    Viewport,
)
from game.host.browser.bridge import Bridge, PageStorage, call
from game.host.browser.events import to_event
from game.host.browser.packs import unpack_assets
from game.host.browser.pictures import PagePictures
from game.host.site import Site

_LONGEST_REST = 3600.0  # seconds; a browser's timers overflow
_REST_OUT_OF_VIEW = 0.25
_MASKS = (0xFF, 0xFF00, 0xFF0000, 0)  # a canvas's order of red, green and blue


class BrowserHost(Host):
    def __init__(self, page: Bridge) -> None:
        self._page = page
        self._now = float(page.now())
        self._tickets = itertools.count(1)
        self._pending: dict[int, Pending[Any]] = {}
        self._sounds_sent: set[Path] = set()
        self._published: dict[str, Node] = {}
        self.storage = storage = PageStorage(page)
        facts = call(page, "facts")
        self.server, self.embedded = facts["server"], facts["embedded"]
        self.offers_sync, self._address = facts["offersSync"], facts["address"]
        self.asked_language, self.system_languages = facts["askedLanguage"], facts["systemLanguages"]
        self.site, self.can_fill_screen = Site.load(), facts["canFillScreen"]
        self.saves_can_wait = facts["hasLastTurn"]
        self.can_vibrate, self.can_share = facts["canVibrate"], True
        self.can_pick_file, self.storage_expires = True, facts["storageExpires"]
        self.storage_is_fleeting, self.shares_files = facts["storageIsFleeting"], facts["sharesFiles"]
        # An embedded game opens on what its host page asks for, which no picture can foresee.
        self.pictures = None if self.embedded else PagePictures(page, storage)
        call(page, "watchPicker", LARGEST_FILE + 1)
        self.screen = pygame.Surface((1, 1), 0, 32, _MASKS)
        self._take_view(facts["view"])

    @classmethod
    def of_this_page(cls) -> "BrowserHost":
        return cls(importlib.import_module("js").solitaire)

    def events(self) -> list[Event]:
        events, messages = [], self._page.poll()
        self._now = float(self._page.now())
        for kind, fields in json.loads(messages) if messages else ():
            if kind == "view":
                if fields["inView"] and not self.in_view:
                    events.append(Event(RETURNED))
                self._take_view(fields)
                events.append(Event(REPAINT))
            elif kind == "reply":
                self._pending.pop(fields["ticket"]).answer = Reply(fields["status"], fields["text"])
            elif kind == "language":
                self._pending.pop(fields["ticket"]).answer = unpack_assets(fields["base64"])
            elif kind == "fullScreen":
                self.fills_screen = fields["isOn"]
            elif kind == "ad":
                self._pending.pop(fields["ticket"]).answer = fields["answer"]
            else:
                events.append(to_event(kind, fields, self.viewport))
        return events

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        # SDL would copy the whole screen, whatever it was asked for, so the page reads the pixels itself.
        address, pitch, whole = self.screen._pixels_address, self.screen.get_pitch(), self.screen.get_rect()
        for area in areas:
            part = area.clip(whole)
            if part and not self._page.present(address, pitch, part.x, part.y, part.w, part.h):
                self._present_through_sdl()
                return

    async def next_frame(self, idle: float) -> None:
        if self._published and not self.in_view:
            # Time stands still, so a motion would never end, and a frame that is scrolled away may run on.
            idle = max(idle, _REST_OUT_OF_VIEW)
        # Each bare yield lasts until a display frame. On Pyodide the page resumes us only when one is due.
        self._page.rest(min(idle, _LONGEST_REST))
        await asyncio.sleep(0)
        while not self._page.isDue():
            await asyncio.sleep(0)

    def now(self) -> float:
        return self._now

    def today(self) -> date:
        return date.fromisoformat(call(self._page, "today"))

    def seconds_to_midnight(self) -> float:
        return float(call(self._page, "secondsToMidnight"))

    def request(self, url: str, body: str | None = None) -> Pending[Reply]:
        ticket = next(self._tickets)
        call(self._page, "request", ticket, url, body)
        return self._pending.setdefault(ticket, Pending())

    def send_on_leaving(self, request: tuple[str, str] | None) -> None:
        call(self._page, "sendOnLeaving", request)

    def link_to(self, fragment: str) -> str:
        return f"{self._address}#{fragment}"

    def fetch_language(self, code: str) -> Pending[bool]:
        ticket = next(self._tickets)
        call(self._page, "fetchLanguage", ticket, code)
        return self._pending.setdefault(ticket, Pending())

    def show_language(self, code: str) -> None:
        call(self._page, "showLanguage", code)

    def request_ad(self) -> Pending[bool] | None:
        ticket = next(self._tickets)
        return self._pending.setdefault(ticket, Pending()) if call(self._page, "requestAd", ticket) else None

    def show_ad(self) -> Pending[AdOutcome]:
        ticket = next(self._tickets)
        call(self._page, "showAd", ticket)
        return self._pending.setdefault(ticket, Pending())

    def set_ad_sound(self, is_on: bool) -> None:
        call(self._page, "setAdSound", is_on)

    def share(self, what: str) -> None:
        call(self._page, "share", what)

    def save_file(self, name: str, text: str) -> None:
        call(self._page, "saveFile", name, text)

    def pick_file(self) -> None:
        call(self._page, "pickFile")

    def toggle_full_screen(self) -> None:
        call(self._page, "toggleFullScreen")

    def install_way(self) -> InstallWay:
        way: InstallWay = call(self._page, "installWay")
        return way

    def install(self) -> None:
        call(self._page, "install")

    def protect_storage(self) -> None:
        call(self._page, "protectStorage")

    def load_sound(self, path: Path) -> None:
        if path not in self._sounds_sent:
            self._sounds_sent.add(path)
            with contextlib.suppress(OSError):
                call(self._page, "loadSound", str(path), binascii.b2a_base64(path.read_bytes()).decode())

    def play_sound(self, path: Path) -> None:
        self.load_sound(path)
        call(self._page, "playSound", str(path))

    def keep_awake(self, is_wanted: bool) -> None:
        call(self._page, "keepAwake", is_wanted)

    def vibrate(self, milliseconds: int) -> None:
        call(self._page, "vibrate", milliseconds)

    def publish(self, title: str, nodes: Sequence[Node], can_go_back: bool) -> None:
        changed = [node._asdict() for node in nodes if self._published.get(node.id) != node]
        self._published = {node.id: node for node in nodes}
        call(self._page, "publish", title, list(self._published), changed, can_go_back)

    def focus(self, node: str) -> None:
        call(self._page, "focus", node)

    def announce(self, text: str) -> None:
        call(self._page, "announce", text)

    def emit(self, name: Literal["ready", "move", "won"], detail: dict[str, object]) -> None:
        call(self._page, "emit", name, detail)

    def keep_clock(self, key: str, game_id: str, seconds: float | None) -> None:
        call(self._page, "keepClock", key, game_id, seconds)

    def report(self, trace: str) -> None:
        call(self._page, "report", trace)

    def _take_view(self, view: dict[str, Any]) -> None:
        sizes = view["width"], view["height"], view["ratio"], tuple(view["insets"])
        self.viewport = Viewport(*sizes, view["pageZoom"], view["textScale"])
        self.in_view, self.reduced_motion = view["inView"], view["reducedMotion"]
        size = round(view["width"] * view["ratio"]), round(view["height"] * view["ratio"])
        if self.screen.get_size() != size:
            self.screen = pygame.Surface(size, 0, 32, _MASKS)
            call(self._page, "resize", *size)

    def _present_through_sdl(self) -> None:
        """Only here is SDL's display opened, which is slow."""
        if not pygame.display.get_init():
            pygame.display.init()
            pygame.display.set_caption(self.site.name)
            pygame.event.set_blocked(None)  # the page owns input
        size, window = self.screen.get_size(), pygame.display.get_surface()
        if not window or window.get_size() != size:
            window = pygame.display.set_mode(size)  # no flags: RESIZABLE would mean CSS pixels
        window.blit(self.screen)
        pygame.display.flip()
