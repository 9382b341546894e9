"""The app that `python run.py package` makes, after its checkout and that checkout's .venv are deleted."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from game.cli.commands import COMMANDS
from game.engine.games import GAMES
from game.host.base import Viewport
from game.host.desktop.files import FileStorage
from game.player.settings import Settings
from game.solver.jobs import complete
from game.solver.solve import solve
from game.ui.board.layout import lay_out
from game.ui.board.lights import lit_boxes
from game.ui.render.geometry import View
from game.ui.scenes.table.layout import lay_out_table
from tests.support.device import Device, saved, texts_in
from tests.support.screen import virtual_screen, wait_for, xdotool
from tests.support.shared import ROOT, needs
from tests.support.storage import win_daily

NAME = "Pocket Solitaire"
PYTHON_GAME = sys.executable, ROOT / "main.py"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The program, in a folder that has been moved."""
    needs(sys.platform == "linux" and shutil.which("objdump"), "Linux, with binutils")
    ask = ["install", "--dry-run", "--ignore-installed", "--no-deps", "--retries", "1", "pyinstaller"]
    asked = subprocess.run([sys.executable, "-m", "pip", *ask], capture_output=True)
    needs(asked.returncode == 0, "a package index")
    checkout, moved = tmp_path_factory.mktemp("checkout"), tmp_path_factory.mktemp("app") / "Jeux d'été"
    for name in ("assets", "build", "game"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns(".cache", "web"))
    for name in ("LICENSE", "README.md", "main.py", "pyproject.toml", "run.py"):
        shutil.copy(ROOT / name, checkout)
    made = checkout / "dist" / NAME
    made.mkdir(parents=True)
    (made / "left by an earlier build").touch()
    assert str(made) in run(sys.executable, checkout / "run.py", "package", cwd=moved.parent)
    assert list(made.parent.iterdir()) == [made]
    made.rename(moved)
    shutil.rmtree(checkout)
    return moved / NAME


@pytest.fixture
def desktop(tmp_path):
    """The environment of a new player, whose PATH has no Python."""
    with virtual_screen() as screen:
        yield {"DISPLAY": screen["DISPLAY"], "SDL_AUDIODRIVER": "dummy", "HOME": str(tmp_path), "PATH": ""}


@pytest.fixture
def data_folder(tmp_path):
    """Where the game keeps that player's data, unless it is told otherwise."""
    folder = tmp_path / ".local/share/pocket-solitaire"
    folder.mkdir(parents=True)
    return folder


@contextmanager
def started(desktop, *command):
    with subprocess.Popen(command, env=desktop, cwd="/", stderr=subprocess.PIPE, text=True) as game:
        try:
            yield game
        finally:
            game.terminate()
            assert "Traceback" not in game.stderr.read()


def play_by_mouse(desktop, game, data_folder, moves):
    screen = os.environ | {"DISPLAY": desktop["DISPLAY"]}
    [window] = xdotool(screen, "search", "--sync", "--onlyvisible", "--pid", game.pid).split()
    size = re.search(r"Geometry: (\d+)x(\d+)", xdotool(screen, "getwindowgeometry", window))
    view = View.of(Viewport(*map(int, size.groups())))
    places = lay_out_table(view, GAMES["freecell"], Settings()).places

    def session():
        return saved(data_folder, "freecell").session

    def point_at(box):
        return "mousemove", "--window", window, view.px(box.cx), view.px(box.y + 10)

    for count, move in enumerate(moves, session().move_count + 1):
        position = session().position
        start, end = lit_boxes(places, lay_out(places, position), position, move)
        xdotool(screen, *point_at(start), "mousedown", 1, *point_at(end), "mouseup", 1)
        wait_for(lambda count=count: session().move_count == count)


def test_a_game_begun_under_python_is_won_with_the_mouse_in_the_app(app, desktop, data_folder):
    (data_folder / "settings.json").write_text('{"version": 1, "speed": "off", "auto_move": false}')
    (data_folder / "profile.json").write_text('{"version": 1, "pointers_seen": "goal-freecell"}')
    rules = GAMES["freecell"]
    first, *rest = complete(solve(rules, rules.deal(164))).moves
    with started(desktop, *PYTHON_GAME, "--game", "freecell", "--deal", "164") as game:
        wait_for((data_folder / "table-freecell.json").exists)
        play_by_mouse(desktop, game, data_folder, [first])
    with started(desktop, app) as game:  # with no arguments, as by a double click
        play_by_mouse(desktop, game, data_folder, rest)
        loaded = re.findall(r" (/.*)", Path(f"/proc/{game.pid}/maps").read_text())
    of_python = [Path(file) for file in loaded if re.search("python|pygame|SDL", file)]
    assert of_python and all(file.is_relative_to(app.parent) for file in of_python)
    assert Device(texts_in(data_folder)).counts(rules) == (1, 1)
    assert run(app, "stats", "--json", env=desktop) == run(*PYTHON_GAME, "stats", "--json", env=desktop)


def test_it_sends_a_daily_time_over_https(app, desktop, data_folder, tmp_path):
    class Times(BaseHTTPRequestHandler):
        def do_POST(self):
            results.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"players": 1}')

    needs(shutil.which("openssl"), "openssl")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out times.pem -subj /CN=times"
    run(*command.split(), "-addext", "subjectAltName=IP:127.0.0.1", cwd=tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "times.pem", tmp_path / "key.pem")
    results, today = [], date.today()
    win_daily(Device(storage=FileStorage(data_folder), day=today), GAMES["klondike1"], today, seconds=123)
    assert Device(texts_in(data_folder), day=today).dailies.waiting()
    with HTTPServer(("127.0.0.1", 0), Times) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        trusting = desktop | {"SSL_CERT_FILE": str(tmp_path / "times.pem")}
        with started(trusting, app, "--server", f"https://127.0.0.1:{server.server_port}"):
            wait_for(lambda: not Device(texts_in(data_folder), day=today).dailies.waiting())
        server.shutdown()
    assert [(path, body["seconds"]) for path, body in results] == [(f"/api/daily/{today}/klondike1", 123)]


def test_it_holds_every_module_of_the_desktop_game(app):
    """The program's table of contents is not compressed. The game would run without the last two."""
    contents = set(
        re.findall(r"(?:game|platformdirs|truststore)[\w.]*", app.read_bytes().decode("ascii", "replace"))
    )
    files = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/**/[!_]*.py"))
    modules = {".".join(path.parts) for path in files} | {"platformdirs.unix", "truststore._openssl"}
    elsewhere = {name for name in modules if name.startswith(("game.server.", "game.host.browser."))}
    assert modules - contents == elsewhere


def test_its_commands_answer_as_they_do_under_python(app):
    for command in COMMANDS:
        assert f"pocket-solitaire {command}" in run(app, command, "--help")
    for game, deal in (("klondike3", "95"), ("easthaven", "17"), ("freecell", "164"), ("spider1", "5")):
        assert json.loads(run(app, "solve", game, deal, "--json"))["verdict"] == "winnable"


def test_it_has_every_asset_and_nothing_of_an_earlier_build(app):
    def files_in(folder):
        return {path.relative_to(folder) for path in folder.rglob("*")}

    assert files_in(app.parent / "_internal/game/assets") == files_in(ROOT / "assets")
    assert {path.name for path in app.parent.iterdir()} == {NAME, "Licences", "_internal"}


def test_its_list_of_licences_names_each_of_its_libraries_and_each_licence(app):
    folder = app.parent / "Licences"
    listing = (folder / "README.txt").read_text()
    licences = {path.relative_to(folder).as_posix() for path in folder.rglob("*.txt") if path.stat().st_size}
    assert set(re.findall(rf"(?:{NAME}|[\w/-]+)\.txt", listing)) == licences - {"README.txt"}
    libraries = {re.match(r"lib[A-Za-z_]+", path.name)[0] for path in app.parent.rglob("lib*.so*")}
    named = set(re.findall(r"lib[A-Za-z_]+", listing))
    assert libraries - named == {"libpython"}
    assert (folder / f"{NAME}.txt").read_text() == (ROOT / "LICENSE").read_text()
