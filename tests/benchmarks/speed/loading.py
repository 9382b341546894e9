"""The download, the start, and opening a very long game."""

import gzip
import json
from statistics import median

from game.engine.games import GAMES
from game.engine.moves import DRAW
from game.engine.session import Session
from game.player.saves import Game, encode
from tests.benchmarks.speed.phone import PHONE, report

RUNS = 7

_READY = """
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
  if (document.body.dataset.state === "playing") window.ready ??= performance.now();
}).observe(document.body, { attributes: true }));
"""

# The same runtime, library and pygame, and nothing but a filled window.
_BARE = """<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<canvas id="canvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>
<script type="module">
import { loadPyodide } from "./RUNTIME/pyodide.js";
const wheel = fetch("RUNTIME/pygame.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide({ env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" } });
pyodide.canvas.setCanvas2D(canvas);
pyodide.unpackArchive(await wheel, "zip", { extractDir: "/lib/python3.13/site-packages" });
pyodide.runPython(`
import pygame
pygame.display.init()
pygame.display.set_mode((1080, 2340)).fill("darkgreen")
pygame.display.flip()`);
window.ready = performance.now();
</script>"""


def _ready_at(visitors, path, script=""):
    profile = visitors.profile(PHONE, _READY + script)
    page = profile.new_page()
    page.goto(visitors.address + path)
    page.wait_for_function("window.ready", polling=300)
    return page


def start(visitors, site):
    runtime = next(site.rglob("pyodide.js")).parent.relative_to(site).as_posix()
    (site / "bare.html").write_text(_BARE.replace("RUNTIME", runtime))
    times, gaps = {"bare.html": [], "": [], "#game=klondike3&deal=42": []}, []
    for _ in range(RUNS):
        for path, runs in times.items():
            page = _ready_at(visitors, path)
            runs.append(page.evaluate("ready"))
            if not path:
                painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
                fetches = page.evaluate(
                    "performance.getEntriesByType('resource').map((e) => [e.name, e.startTime])"
                )
                gaps.append(min(at for name, at in fetches if runtime in name) - painted)
            page.context.close()
    (site / "bare.html").unlink()
    bare, menu, table = map(median, times.values())
    report("Loading screen before the runtime's fetch", f"by {min(gaps):.0f} ms at least")
    report("First frame: bare pygame", f"{bare:.0f} ms")
    report("First frame: the menu", f"{menu:.0f} ms, {menu / bare:.2f} times")
    report("First frame: a table, from a link", f"{table:.0f} ms, {table / bare:.2f} times")


def size(visitors, site):
    packed = {path: len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file()}
    archive = sum(length for path, length in packed.items() if path.name == "game.zip")
    report(
        "Download, gzip",
        f"our archive {archive / 1e3:.0f} kB; the whole site {sum(packed.values()) / 1e6:.2f} MB",
    )


_TIMED = """
const frame = requestAnimationFrame;
window.longest = 0;
window.requestAnimationFrame = (turn) => frame((at) => {
  const began = performance.now();
  turn(at);
  longest = Math.max(longest, performance.now() - began);
});
"""


def long_game(visitors, site):
    session = Session.dealt(GAMES["klondike3"], 42)
    for _ in range(10_000):
        session.play(DRAW)
    save = json.dumps(json.dumps({"version": 1, **encode(Game(session))}))
    tab = visitors.open(
        device=PHONE,
        script=f"{_TIMED} if (location.host) localStorage['pocket-solitaire:game-klondike3'] = {save};",
    )
    for what, button in (("opening it", "Continue Klondike Draw 3"), ("Undo, and saving", "Undo")):
        tab.page.evaluate("longest = 0")
        tab.press(button)
        report(f"A game of 10,000 moves: {what}", f"longest frame {tab.page.evaluate('longest'):.0f} ms")
