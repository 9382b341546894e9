"""How soon a later visit has the table on screen, against a plain page that shows one picture."""

import tempfile
from contextlib import contextmanager
from shutil import which
from statistics import median

from tests.benchmarks.speed.phone import PHONE, report, throttled
from tests.support.browser import QUIET, Tab, link_to
from tests.support.early_picture import wait_for_picture

RUNS = 5

_PLAIN = """<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<img src="plain.png" style="position:fixed;inset:0;width:100%;height:100%">"""

# Element Timing tells when the frame that holds an image reached the screen.
_SHOWN = """
window.shown = [];
new MutationObserver(() => {
  for (const image of document.images) image.setAttribute("elementtiming", "picture");
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver((list) => {
  shown.push(...list.getEntries().map((entry) => entry.renderTime));
}).observe({ type: "element", buffered: true });
"""
_WHEN_SHOWN = "() => shown.length && shown.length >= document.images.length && Math.max(...shown)"

# Python's share of each frame, from the one that begins a picture to the one that ends it.
_TIME_PAINTING = """() => {
  const { call, poll, rest } = solitaire;
  let began = 0, isPainting = false, counts = false;
  window.painting = [];
  solitaire.poll = () => ((began = performance.now()), (counts = isPainting), poll());
  solitaire.rest = (seconds) => (counts && painting.push(performance.now() - began), rest(seconds));
  solitaire.call = (message) => {
    const answer = call(message);
    if (message.startsWith('["beginPicture"')) counts = isPainting = answer === "true";
    if (message.startsWith('["finishPicture"')) isPainting = false;
    return answer;
  };
}"""


@contextmanager
def _new_browser(visitors, folder):
    """On the same profile each time, so that nothing comes from memory."""
    options = {"executable_path": which("chromium"), "args": QUIET, **PHONE}
    with visitors.browser.browser_type.launch_persistent_context(folder, **options) as profile:
        yield profile.pages[0]


def later_visit(visitors, site):
    times = {"plain.html": [], "": []}
    with tempfile.TemporaryDirectory() as folder:
        with _new_browser(visitors, folder) as page:
            page.goto(f"{visitors.address}#{link_to('klondike3', 42)}")
            tab = Tab(page).started()
            wait_for_picture(tab)
            throttled(page).evaluate(_TIME_PAINTING)
            tab.tap(tab.pile("stock"))
            wait_for_picture(tab)
            frames = page.evaluate("painting")
            figure = (
                f"{len(frames)} frames at rest, median {median(frames):.0f} ms, longest {max(frames):.0f} ms"
            )
            report("Painting the picture after a move", figure)
            page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
            page.screenshot(path=site / "plain.png")
            (site / "plain.html").write_text(_PLAIN)
            page.goto(f"{visitors.address}plain.html")
        for _ in range(RUNS):
            for path, runs in times.items():
                with _new_browser(visitors, folder) as page:
                    page.add_init_script(_SHOWN)
                    page.wait_for_timeout(500)  # for the browser's own start
                    throttled(page).goto(visitors.address + path, wait_until="commit")
                    runs.append(page.wait_for_function(_WHEN_SHOWN, polling=500).json_value())
    for name in ("plain.html", "plain.png"):
        (site / name).unlink()
    plain, table = map(median, times.values())
    report("A later visit: a plain page's picture", f"{plain:.0f} ms")
    report("A later visit: the table on screen", f"{table:.0f} ms, {table / plain:.2f} times")
