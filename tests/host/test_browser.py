"""The browser host under pygbag's limits, which the tests in Chromium, being on Pyodide, do not meet."""

import asyncio
import json

import pygame
import pytest

from game.cli.launch import launch_in_page
from game.host.base import Node
from game.host.browser import BrowserHost

VIEW = {"width": 360, "height": 640, "ratio": 2, "insets": [0] * 4, "inView": True, "reducedMotion": False}
VIEW |= {"pageZoom": 1, "textScale": 1}
FACTS = {
    "server": "",
    "hasLastTurn": False,
    "embedded": False,
    "canVibrate": False,
    "canFillScreen": False,
    "offersSync": True,
    "address": "https://example.org/",
    "askedLanguage": "",
    "systemLanguages": [],
    "storageExpires": False,
    "view": VIEW,
    "storageIsFleeting": False,
    "sharesFiles": False,
}
ANSWERS = {"facts": FACTS, "write": {}}


class StrictPage:
    """Takes only what pygbag's bridge carries whole: ASCII without NUL, floats and 32-bit integers."""

    def __init__(self, has_heap=True):
        self.has_heap, self.calls, self.presented, self.frames_to_go = has_heap, [], [], 0

    def call(self, message):
        assert message.isascii() and "\0" not in message
        self.calls.append(json.loads(message))
        return json.dumps(ANSWERS.get(self.calls[-1][0]))

    def present(self, _address, _pitch, *area):
        assert all(type(number) is int for number in area)
        self.presented.append(area)
        return self.has_heap

    def now(self):
        return 0.0

    def rest(self, seconds):
        assert seconds * 1000 < 2**31

    def isDue(self):
        self.frames_to_go -= 1
        return self.frames_to_go <= 0


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    yield
    if pygame.display.get_init():
        pygame.event.set_allowed(None)
        pygame.display.quit()


def test_any_text_reaches_the_page_as_ascii_and_unharmed():
    page, text = StrictPage(), "Q\u2660 \U0001f0a1 \0 \udcff"
    host = BrowserHost(page)
    host.announce(text)
    host.storage.write("game", text)
    host.publish(text, [Node("n", "text", text, (0, 0, 1, 1))], can_go_back=False)
    host.report(text)
    assert [text in call for call in page.calls[-4:]] == [True] * 4


def test_only_nodes_that_changed_are_sent_again():
    page = StrictPage()
    host = BrowserHost(page)
    undo, hint = (Node(name, "button", name, (0, 0, 44, 44)) for name in ("Undo", "Hint"))
    host.publish("Table", [undo, hint], can_go_back=True)
    host.publish("Table", [undo._replace(disabled=True), hint], can_go_back=True)
    _, _, ids, changed, _ = page.calls[-1]
    assert (ids, [node["id"] for node in changed]) == (["Undo", "Hint"], ["Undo"])


def test_the_page_is_never_asked_for_pixels_outside_the_screen():
    page = StrictPage()
    BrowserHost(page).present([pygame.Rect(700, -10, 50, 50), pygame.Rect(900, 0, 5, 5)])
    assert page.presented == [(700, 0, 20, 40)]


def test_without_the_heap_the_whole_screen_is_flipped_once(monkeypatch):
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    host = BrowserHost(StrictPage(has_heap=False))
    host.screen.fill("red")
    host.present([pygame.Rect(0, 0, 5, 5)] * 3)
    assert flips == [1]
    assert pygame.display.get_surface().get_at((719, 1279)) == pygame.Color("red")


def test_a_rest_only_yields_to_the_runtimes_loop_until_the_page_says_a_frame_is_due():
    page = StrictPage()
    page.frames_to_go = 3
    assert list(BrowserHost(page).next_frame(float("inf")).__await__()) == [None] * 3


def test_out_of_view_the_game_rests_even_in_mid_motion_once_it_has_drawn():
    page, rests = StrictPage(), []
    page.rest = rests.append
    host = BrowserHost(page)
    host.in_view = False
    asyncio.run(host.next_frame(0))
    host.publish("Table", [Node("n", "text", "", (0, 0, 1, 1))], can_go_back=False)
    asyncio.run(host.next_frame(0))
    assert rests[0] == 0 < rests[1]


def test_an_error_in_the_loop_is_told_to_the_page(monkeypatch):
    async def loop(host):
        raise KeyError(host)

    monkeypatch.setattr("game.cli.launch.open_host", lambda **_: [])
    monkeypatch.setattr("game.ui.loop.run", loop)
    page, run = StrictPage(), asyncio.run
    asyncio.run(launch_in_page(page))
    assert page.calls[0][0] == "fail" and "KeyError: []" in page.calls[0][1]
    assert asyncio.run is run
