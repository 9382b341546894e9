"""What of the game ships to the browser, and pygbag's packing of it."""

import importlib.util
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from bundler.files import ROOT, BuildError, Files, read_folder, run, under, write_folder
from bundler.languages import is_packed_apart

_DESKTOP_ONLY = ("game/server/", "game/cli/", "game/host/desktop/", "game/__main__.py")
_LAUNCHER = ("game/cli/__init__.py", "game/cli/launch.py")
_APP_ICONS = "app-*.png"  # the site serves these itself
_STRAY = ("*~", "*.bak", "*.orig", "*.py", "*.pyc", "*Thumbs.db")


def code() -> Files:
    modules = under("game/", read_folder(ROOT / "game", "**/*.py"))
    return {
        name: data
        for name, data in modules.items()
        if name in _LAUNCHER or not name.startswith(_DESKTOP_ONLY)
    }


def data() -> Files:
    left_out = (f"icons/{_APP_ICONS}", *_STRAY)
    assets = read_folder(ROOT / "assets")
    kept = {
        name: data
        for name, data in assets.items()
        if not (is_packed_apart(name) or any(fnmatch(name, glob) for glob in left_out))
    }
    return {name: (ROOT / name).read_bytes() for name in ("main.py", "LICENSE")} | under("assets/", kept)


def icons() -> Files:
    return under("icons/", read_folder(ROOT / "assets/icons", _APP_ICONS))


def pack(app: Files, template: str) -> tuple[bytes, bytes]:
    """pygbag's archive of the app, and its rendering of the template.

    It gets a staged copy, because it packs nearly all that it finds, and may reformat it in place.
    """
    if not importlib.util.find_spec("pygbag"):
        raise BuildError('The web build needs pygbag: pip install -e ".[web]"')
    with tempfile.TemporaryDirectory() as name:
        stage = Path(name)
        # With no local template and icon, pygbag would go to the network for them.
        write_folder(stage, under("game/", app) | {"page.tmpl": template.encode(), "icon.png": b""})
        options = ["--build", "--no_opt", "--template", "page.tmpl", "--icon", "icon.png"]
        options.append("--disable-sound-format-error")  # its mixer has no MP3, but the page plays ours
        run([sys.executable, "-X", "utf8", "-m", "pygbag", *options, "game"], stage, "pack the game")
        built = stage / "game/build/web"
        return (built / "game.apk").read_bytes(), (built / "index.html").read_bytes()
