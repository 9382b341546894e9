"""Built sites, made once in a run however many processes share it, and a static host for them."""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from shutil import which

from filelock import FileLock

from bundler import pyodide
from bundler.files import BuildError
from bundler.serving import SiteServer
from tests.support.shared import ROOT, SHARED, needs

WHEEL = "wasm/pygame_ce-2.5.8-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
BRAND = ROOT / "tests/build/brand"
WITH_ADS = ROOT / "tests/build/with-ads"


def wasm_wheel():
    needs(which("node") and which("npm"), "Node.js and npm")
    if given := os.environ.get("PYGAME_WASM_WHEEL"):
        return Path(given)
    if (SHARED / WHEEL).exists():
        return SHARED / WHEEL
    wheel, failure = _official_wheel()
    return needs(wheel, f"a pygame-ce wheel in PYGAME_WASM_WHEEL, or Pyodide's own. {failure}")


@cache
def _official_wheel():
    """The wheel, or why there is none: a run waits for an unreachable host only once."""
    try:
        return pyodide.official_wheel(pyodide.lock_file()["packages"]["pygame-ce"]), ""
    except BuildError as error:
        return None, str(error)


def bundle(*arguments):
    command = [sys.executable, ROOT / "build/bundle.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def built_site(tmp_path_factory, runtime, is_branded=False, has_ads=False):
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if os.environ.get("PYTEST_XDIST_WORKER") else shared
    choices = WITH_ADS if has_ads else BRAND if is_branded else None
    site = shared / "sites" / (f"{choices.name}-{runtime}" if choices else runtime)
    config = ["--config", choices / "site.toml"] if choices else []
    wheel = ["--wheel", wasm_wheel()] if runtime == "pyodide" else []
    with FileLock(shared / f"{site.name}.lock"):
        if not (site / "index.html").exists():
            done = bundle("--runtime", runtime, "--out", site, "--archive", "--no-brotli", *wheel, *config)
            assert done.returncode == 0, done.stderr
    return site


@contextmanager
def static_host(folder):
    """Gives the address of a folder, served on a free loopback port."""
    with SiteServer(folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
