import asyncio
import os
import socket
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from shutil import which

import pygame
import pytest
import truststore
from pygame.event import Event

from game.host import open_host
from game.host.base import POINTER_CANCEL, REPAINT, SHARED, Reply
from game.host.desktop import network
from game.resources import asset
from tests.support.shared import ROOT, needs


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    hosts = []

    def start(size=(360, 640), server=None):
        hosts.append(open_host(size, tmp_path, server))
        hosts[-1].events()
        return hosts[-1]

    yield start
    for host in hosts:
        host.close()


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(int(self.path[1:]))
        self.end_headers()
        self.wfile.write(self.headers["Content-Type"].encode() + b" " + body)

    def log_message(self, *_):
        pass


@pytest.fixture
def echo():
    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def secure_echo(tmp_path):
    """Its certificate, which nobody trusts, is `echo.pem`."""
    needs(which("openssl"), "openssl")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out echo.pem -subj /CN=echo"
    command += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "echo.pem", tmp_path / "key.pem")
    with HTTPServer(("127.0.0.1", 0), Echo) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}"
        server.shutdown()


def kinds_after(host, *events):
    for event in events:
        pygame.event.post(event)
    return [event.type for event in host.events()]


def rest_until_woken(host):
    asyncio.run(asyncio.wait_for(host.next_frame(float("inf")), 60))
    return host.events()


@pytest.mark.parametrize(
    ("asked", "given"), [((740, 300), (740, 300)), ((240, 240), (320, 480)), ((2560, 1440), (2560, 1440))]
)
def test_the_window_is_as_large_as_asked_but_never_too_small_to_play(start, asked, given):
    host = start(asked)
    assert host.viewport[:2] == host.screen.get_size() == given


def test_resizing_gives_a_screen_of_the_new_size_to_paint(start):
    host = start()
    host.window.size = (900, 500)
    assert REPAINT in kinds_after(host)
    assert host.viewport[:2] == host.screen.get_size() == (900, 500)


def resize_and_close(host, size):
    host.window.size = size
    host.events()
    host.close()


def test_the_window_opens_at_the_size_it_was_left_unless_a_size_is_given(start):
    old = start(None)
    resize_and_close(start(None), (700, 500))
    old.close()
    given = start((400, 600))
    assert given.viewport[:2] == (400, 600)
    given.close()
    assert start(None).viewport[:2] == (700, 500)


def test_a_size_is_kept_by_a_window_that_is_left_but_never_closed(start):
    host = start()
    host.window.size = (700, 500)
    kinds_after(host, Event(pygame.WINDOWFOCUSLOST))
    assert start(None).viewport[:2] == (700, 500)


def test_a_size_that_the_screen_has_no_room_for_gives_way_to_the_usual_one(start):
    usual = start(None).viewport
    resize_and_close(start(), (pygame.display.get_desktop_sizes()[0][0] + 1, 500))
    assert start(None).viewport == usual


@pytest.mark.parametrize("text", ["", "[700", "[0, -1]", '["700", 500]', "[700, 1e400]", "{}", "[7, 5, 3]"])
def test_a_damaged_size_gives_way_to_the_usual_one(start, tmp_path, text):
    usual = start(None).viewport
    (tmp_path / "desktop-window-size.json").write_text(text)
    assert start(None).viewport == usual


@pytest.mark.parametrize(
    ("typed", "place", "key"),
    [
        ("\u0432", pygame.KSCAN_D, "d"),  # Russian
        ("\u0436", pygame.KSCAN_SEMICOLON, ";"),
        ("\u03b6", pygame.KSCAN_Z, "z"),  # Greek
        ("\u0e31", pygame.KSCAN_Y, "y"),  # a Thai vowel sign
        ("z", pygame.KSCAN_W, "z"),  # AZERTY
        ("\u00e9", pygame.KSCAN_2, "\u00e9"),
        (";", pygame.KSCAN_Z, ";"),  # Dvorak
        ("\u0131", pygame.KSCAN_R, "\u0131"),  # Turkish F
    ],
)
def test_a_key_of_another_script_is_the_latin_key_at_its_place(start, typed, place, key):
    host = start()
    pygame.event.post(Event(pygame.KEYDOWN, key=ord(typed), scancode=place, mod=0, unicode=typed))
    assert [(chr(event.key), event.unicode) for event in host.events()] == [(key, typed)]


def test_frames_are_timed_without_the_coarse_clock_of_windows(start, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0.0)
    host = start()
    before = host.now()
    time.sleep(0.001)
    assert host.now() > before


def test_one_touch_is_one_event_and_other_buttons_are_none(start):
    assert kinds_after(
        start(),
        Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=1, touch=True),
        Event(pygame.FINGERDOWN, finger_id=1, x=0.1, y=0.1),
        Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=pygame.BUTTON_WHEELUP, touch=False),
    ) == [pygame.FINGERDOWN]


@pytest.mark.parametrize("interruption", [pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWMINIMIZED])
def test_an_interruption_cancels_the_pointer(start, interruption):
    assert kinds_after(start(), Event(interruption)) == [POINTER_CANCEL]


def test_the_clock_stands_still_while_the_window_is_minimised(start):
    host = start()
    kinds_after(host, Event(pygame.WINDOWMINIMIZED))
    stopped_at = host.now()
    asyncio.run(host.next_frame(0.03))
    assert (host.in_view, host.now()) == (False, stopped_at)
    kinds_after(host, Event(pygame.WINDOWRESTORED))
    asyncio.run(host.next_frame(0.03))
    assert host.in_view and host.now() > stopped_at


def test_input_ends_a_rest_and_is_not_lost(start):
    host = start()
    threading.Timer(
        0.05, pygame.event.post, [Event(pygame.KEYDOWN, key=pygame.K_h, mod=0, unicode="h")]
    ).start()
    assert [event.key for event in rest_until_woken(host)] == [pygame.K_h]


@pytest.mark.parametrize("status", [200, 422])
def test_a_servers_answer_ends_a_rest(start, echo, status):
    host = start()
    pending = host.request(f"{echo}/{status}", '{"a": 1}')
    assert pending.answer is None
    rest_until_woken(host)
    assert pending.answer == Reply(status, 'application/json {"a": 1}')


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_is_down_or_silent_is_answered_for(start, monkeypatch, listening):
    monkeypatch.setattr(network, "PATIENCE", 0.1)
    host = start()
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        pending = host.request(f"http://127.0.0.1:{ours.getsockname()[1]}/")
        rest_until_woken(host)
    assert pending.answer == Reply(0, "")


def test_https_trusts_what_the_system_trusts_and_nothing_else(start, secure_echo, tmp_path, monkeypatch):
    def answer():
        pending = host.request(f"{secure_echo}/200", "{}")
        rest_until_woken(host)
        return pending.answer.status

    def system_with_our_certificate(protocol):
        context = system(protocol)
        context.load_verify_locations(tmp_path / "echo.pem")
        return context

    host, system = start(), truststore.SSLContext
    assert answer() == 0
    monkeypatch.setattr(truststore, "SSLContext", system_with_our_certificate)
    assert answer() == 200


def test_with_pygame_alone_the_game_plays_asks_a_server_and_saves_a_file(tmp_path, echo):
    program = f"""
import sys
sys.modules.update(platformdirs=None, truststore=None)
from pathlib import Path
from tests.support.driver import Driver
game = Driver(Path.home() / "data", "game=klondike1&deal=1").settle()
pending = game.host.request("{echo}/200", "")
while not pending.answer:
    game.frame()
print(pending.answer.status, game.host.errors, game.host.save_file("backup.json", ""))
"""
    home = os.environ | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=home, capture_output=True, text=True, timeout=60
    )
    assert done.stdout.endswith(f"200 [] {tmp_path / 'Downloads' / 'backup.json'}\n"), done.stderr


def test_the_server_is_remembered_until_an_empty_one_is_given(start):
    servers = [start(server=given).server for given in (None, "example.org/", None, "", None)]
    assert servers == ["", "https://example.org", "https://example.org", "", ""]


def test_sharing_copies_a_link_to_the_servers_site(start):
    assert not start().can_share
    host = start(server="https://example.org/solitaire")
    host.share("game=klondike3&deal=42")
    assert [event.outcome for event in host.events() if event.type == SHARED] == ["copied"]
    assert pygame.scrap.get_text() == "https://example.org/solitaire/#game=klondike3&deal=42"


@pytest.mark.parametrize(("driver", "heard"), [("dummy", True), ("none-such", False)])
def test_sounds_play_where_there_is_a_device_and_are_silent_elsewhere(start, monkeypatch, driver, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.mixer.quit()
    start().play_sound(asset("sounds/win.mp3"))
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == heard
    pygame.mixer.quit()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so_in_one_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "main.py", "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "no display" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr
