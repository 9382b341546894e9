"""Visits that are held before the game has started, so that the early picture can be looked at."""

from bundler.files import BUILD
from bundler.markup import one_script
from tests.support.browser import Tab

_MODULES = "".join(one_script(BUILD / f"page/picture-{name}.js")[:-1] for name in ("store", "stamp"))
_IS_STORED = f"""async () => {{{_MODULES}
  for (let tries = 0; tries < 1200; tries++) {{
    const picture = await answerTo((await openStore("readonly")).get("picture"));
    if (picture && picture.stamp === currentStamp(picture.isMenu)) return true;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }}
}}}}}}"""

# Stores an expression of `picture`, which is each time the one that the game stored.
CHANGE_PICTURE = """async () => {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("pocket-solitaire-picture"));
  const store = () => database.transaction("picture", "readwrite").objectStore("picture");
  const picture = (testing.picture ??= await answer(store().get("picture")));
  picture.cards.png = new Blob([await picture.cards.png.arrayBuffer()]);
  await answer(store().put(%s, "picture"));
  await answer(store().count());
}"""

# Both runtimes fetch the game's archive as they begin.
_HOLD = """
const plainFetch = fetch, plainTimeout = setTimeout;
// A loaded machine must not run out of patience with the search for the picture.
window.setTimeout = (then, ms) => plainTimeout(then, ms > 1000 && !testing.shownAtFirstFetch ? 30 * ms : ms);
const released = new Promise((resolve, reject) => Object.assign(testing, { goOn: resolve, fail: reject }));
window.fetch = async (url, options) => {
  if (/\\.(wasm|zip|data|whl)$/.test(String(url))) {
    testing.shownAtFirstFetch ??= document.documentElement.dataset.picture;
    await released;
  }
  return plainFetch(url, options);
};"""


def wait_for_picture(tab):
    """Until the stored picture is of what is stored now."""
    assert tab.frame.evaluate(_IS_STORED)


class HeldVisit:
    def __init__(self, page):
        self.page = page

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()

    def shown_at_first_fetch(self):
        """The page's data-picture, as the first of the large files was asked for."""
        return self.page.wait_for_function("testing.shownAtFirstFetch").json_value()

    def go_on(self):
        self.page.evaluate("testing.goOn()")
        return Tab(self.page).started()

    def fail(self):
        self.page.evaluate("testing.fail(new TypeError('Failed to fetch'))")


def held_visit(profile, address, script="", size=None):
    page = profile.new_page()
    if size:
        page.set_viewport_size(size)
    page.add_init_script(f"{{{_HOLD}}} {script}")
    page.goto(address)
    return HeldVisit(page)
